package dev.faultline.engine.launch;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.importer.TextFile;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * The reports in JUnit's XML that Surefire, Failsafe, Gradle and Ant left in a project.
 *
 * @param files each with the time at which it was written
 */
public record TestReports(Map<Path, FileTime> files) {
  /** These hold samples of reports, or TestNG's copies of them. */
  private static final Pattern NO_REPORTS =
      Pattern.compile("\\..*|src|node_modules|(test-)?classes|resources|junitreports");

  /** A method, then perhaps its parameters and an invocation. Anything else is a display name. */
  private static final Pattern TEST_NAME =
      Pattern.compile(
          "(\\p{javaJavaIdentifierPart}+)(?:\\(.*?\\)|\\{.*?})?(\\[.*)?", Pattern.DOTALL);

  public static TestReports in(Path project) throws IOException {
    Map<Path, FileTime> files = new TreeMap<>();
    Path root = project.toRealPath();
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            return !directory.equals(root)
                    && NO_REPORTS.matcher(directory.getFileName().toString()).matches()
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (file.getFileName().toString().matches("TEST-.*\\.xml")) {
              files.put(file, attributes.lastModifiedTime());
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
    return new TestReports(files);
  }

  TestReports since(TestReports earlier) {
    Map<Path, FileTime> fresh = new TreeMap<>(files);
    earlier.files.forEach(fresh::remove);
    return new TestReports(fresh);
  }

  /** A test that is known only by a display name has its class for an id. */
  public List<TestOutcome> outcomes() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    List<TestOutcome> outcomes = new ArrayList<>();
    for (Path file : files.keySet()) {
      try (Reader text = new StringReader(TextFile.read(file))) {
        read(factory.createXMLStreamReader(text), outcomes);
      } catch (XMLStreamException e) {
        throw new InputException(
            "the test report "
                + file
                + " is not well-formed XML. Delete it, or run the build again.",
            e);
      } catch (IOException e) {
        throw FileErrors.cannotRead(file, e);
      }
    }
    return outcomes;
  }

  private static void read(XMLStreamReader xml, List<TestOutcome> outcomes)
      throws XMLStreamException {
    String id = "";
    Outcome outcome = Outcome.PASSED;
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamConstants.START_ELEMENT) {
        switch (xml.getLocalName()) {
          case "testcase" -> {
            id = id(attribute(xml, "classname"), attribute(xml, "name"));
            outcome = Outcome.PASSED;
          }
          case "failure", "error" -> outcome = Outcome.FAILED;
          case "skipped" -> outcome = Outcome.SKIPPED;
          default -> {}
        }
      } else if (xml.isEndElement() && xml.getLocalName().equals("testcase") && !id.isEmpty()) {
        outcomes.add(new TestOutcome(id, outcome, ""));
      }
    }
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  private static String id(String className, String name) {
    Matcher test = TEST_NAME.matcher(name);
    // Gradle's names for a failure of the class as a whole.
    boolean wholeClass =
        name.equals("initializationError")
            || name.equals("executionError")
            || name.equals("classMethod");
    return test.matches() && !wholeClass && !className.isEmpty()
        ? className + "#" + test.group(1) + Objects.requireNonNullElse(test.group(2), "")
        : className;
  }
}
