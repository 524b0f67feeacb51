package dev.faultline.engine.launch;

import com.google.common.primitives.Doubles;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.importer.TextFile;
import dev.faultline.spectra.importer.XmlFile;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads one report of a build: JUnit's XML, or the summary that Surefire writes beside it. Where a
 * report should name a class it may hold a display name, or add a suffix. So a name counts only if
 * the project has such a class, and the name of the file is tried too.
 */
public final class TestReport {
  /** A method, then perhaps its parameters and an invocation. Anything else is a display name. */
  private static final Pattern TEST_NAME =
      Pattern.compile(
          "(\\p{javaJavaIdentifierPart}+)(?:\\(.*?\\)|\\{.*?})?(\\[.*)?", Pattern.DOTALL);

  private static final Pattern CLASS_NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.]+");

  /** Gradle's names for a failure of the class as a whole. */
  private static final List<String> WHOLE_CLASS =
      List.of("initializationError", "executionError", "classMethod");

  private static final Pattern SUMMARY =
      Pattern.compile("(?m)^Tests run: \\d+, Failures: (\\d+), Errors: (\\d+)");

  private final Path file;
  private final Predicate<String> isClass;
  private final List<TestOutcome> outcomes = new ArrayList<>();
  private String suite = "";
  private Optional<Duration> time = Optional.empty();

  private TestReport(Path file, Predicate<String> isClass) {
    this.file = file;
    this.isClass = isClass;
  }

  /**
   * The tests of a report. One that is known only by a display name has its class for an id, and
   * one whose class is not found has an empty id. A report that cannot be read, as when its JVM
   * died, counts as a failure of its class.
   *
   * @param isClass whether the project has a class of this binary name
   */
  public static List<TestOutcome> read(Path file, Predicate<String> isClass) {
    TestReport report = new TestReport(file, isClass);
    try {
      String text = TextFile.read(file);
      if (file.toString().endsWith(".xml")) {
        report.readXml(XmlFile.factory().createXMLStreamReader(new StringReader(text)));
      } else {
        Matcher summary = SUMMARY.matcher(text);
        boolean green = summary.find() && (summary.group(1) + summary.group(2)).equals("00");
        report.add("", "", green ? Outcome.PASSED : Outcome.FAILED, "");
      }
    } catch (IOException | XMLStreamException unreadable) {
      report.add("", "", Outcome.FAILED, "");
    }
    return report.outcomes;
  }

  /** Whether a report is whole and surely names no failure. Much quicker than reading it. */
  public static boolean isGreen(Path file) {
    try {
      String text = Files.readString(file, StandardCharsets.ISO_8859_1);
      return text.contains("</testsuite>")
          && !text.contains("<failure")
          && !text.contains("<error");
    } catch (IOException unreadable) {
      return false;
    }
  }

  private void readXml(XMLStreamReader xml) throws XMLStreamException {
    String className = "";
    String name = "";
    String failure = "";
    Outcome outcome = Outcome.PASSED;
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamConstants.START_ELEMENT) {
        switch (xml.getLocalName()) {
          case "testsuite" -> suite = attribute(xml, "name");
          case "testcase" -> {
            className = attribute(xml, "classname");
            name = attribute(xml, "name");
            time = seconds(attribute(xml, "time"));
            failure = "";
            outcome = Outcome.PASSED;
          }
          case "failure", "error" -> {
            outcome = Outcome.FAILED;
            failure = failure.isEmpty() ? xml.getElementText() : failure;
          }
          case "skipped" -> outcome = Outcome.SKIPPED;
          default -> {}
        }
      } else if (xml.isEndElement() && xml.getLocalName().equals("testcase")) {
        add(className, name, outcome, failure);
      }
    }
  }

  private static Optional<Duration> seconds(String text) {
    return Optional.ofNullable(Doubles.tryParse(text))
        .map(value -> Duration.ofNanos((long) (value * 1e9)));
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  private void add(String className, String name, Outcome outcome, String failure) {
    Optional<String> own = classIn(className);
    Matcher test = TEST_NAME.matcher(name);
    String fileName = String.valueOf(file.getFileName()).replaceAll("^TEST-|\\.\\w+$", "");
    String id =
        own.isPresent() && test.matches() && !WHOLE_CLASS.contains(name)
            ? own.get() + "#" + test.group(1) + Objects.requireNonNullElse(test.group(2), "")
            : Stream.of(className, fileName, suite)
                .flatMap(each -> classIn(each).stream())
                .findFirst()
                .orElse("");
    outcomes.add(new TestOutcome(id, outcome, failure, /* died= */ false, time));
  }

  /**
   * The class with which a name starts, before a suffix such as {@code (fast)} or {@code -fast}.
   */
  private Optional<String> classIn(String name) {
    Matcher start = CLASS_NAME.matcher(name);
    return Optional.of(start.lookingAt() ? start.group() : "")
        .filter(found -> !found.isEmpty() && !name.startsWith(found + " ") && isClass.test(found));
  }
}
