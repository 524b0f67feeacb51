package dev.faultline.spectra.importer;

import dev.faultline.spectra.InputException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataReader;
import org.jacoco.core.data.IncompatibleExecDataVersionException;

/** Reads JaCoCo's execution data. Each dump is a row, named by its session id. */
final class JacocoExecReader {
  /** The agent's own id: the host, a dash and a random number. It names no test. */
  private static final Pattern GENERATED_ID = Pattern.compile("[\\w.-]+-[0-9a-f]{5,8}");

  private record Dump(DraftRow row, List<ExecutionData> classes) {}

  private JacocoExecReader() {}

  static void read(List<Path> files, List<Path> classPath, Draft draft) throws IOException {
    if (classPath.isEmpty()) {
      throw new InputException(
          "JaCoCo's execution data names no lines. Give the classes that it was recorded on with --classes.");
    }
    List<Dump> dumps = new ArrayList<>();
    for (Path file : files) {
      readDumps(file, InputFiles.testName(file, files), draft, dumps);
    }
    // JaCoCo gives totals of branches, and those of two dumps cannot be joined.
    JacocoClasses classes = new JacocoClasses(classPath, draft, dumps.size() == 1);
    for (Dump dump : dumps) {
      for (ExecutionData data : dump.classes()) {
        classes.cover(data, dump.row());
      }
    }
  }

  private static void readDumps(Path file, String name, Draft draft, List<Dump> dumps)
      throws IOException {
    int earlier = dumps.size();
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      ExecutionDataReader reader = new ExecutionDataReader(in);
      reader.setSessionInfoVisitor(
          session -> {
            String id = GENERATED_ID.matcher(session.getId()).matches() ? name : session.getId();
            dumps.add(new Dump(id.isBlank() ? draft.outside : draft.test(id), new ArrayList<>()));
          });
      reader.setExecutionDataVisitor(
          data -> {
            if (dumps.size() == earlier) {
              dumps.add(new Dump(draft.test(name), new ArrayList<>()));
            }
            dumps.get(dumps.size() - 1).classes().add(data);
          });
      try {
        reader.read();
      } catch (EOFException e) {
        throw new InputException(
            file + " is cut short. Its JVM may have died while JaCoCo wrote it.", e);
      } catch (IncompatibleExecDataVersionException e) {
        throw new InputException(
            file + " is from a JaCoCo before 0.7.5, or too new. Import its XML report.", e);
      } catch (IOException | NegativeArraySizeException | OutOfMemoryError | StackOverflowError e) {
        // JaCoCo's reader believes any length that it finds.
        throw new InputException(file + " is not JaCoCo execution data, or is damaged.", e);
      }
    }
  }
}
