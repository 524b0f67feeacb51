package dev.faultline.fuzz;

import dev.faultline.report.export.Export;
import dev.faultline.report.export.ExportFormat;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.importer.GzoltarNames;
import dev.faultline.spectra.importer.Import;
import dev.faultline.spectra.importer.ImportFormat;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TraceListener;
import dev.faultline.trace.TraceReader;
import dev.faultline.trace.TracedClass;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Jazzer's target. An input's first byte picks the reader. Any input must be refused with a
 * message, or give a result that can be ranked and exported. Files go into the working directory.
 */
public final class ReaderFuzzer {
  /** A checksum would stop every mutation, so the unpacked kinds get theirs afterwards. */
  enum Kind {
    RESULT,
    UNPACKED_RESULT,
    TRACE,
    UNPACKED_TRACE,
    CSV,
    LCOV,
    JACOCO_XML,
    JACOCO,
    GZOLTAR
  }

  static final String CLASSES = "classes";
  static final List<String> GZOLTAR_FILES =
      List.of("spectra.csv", "matrix.txt", "tests.csv", GzoltarNames.SOURCES_FILE);

  private static final Path FILE = Path.of(TraceFormat.fileName("input", 0));

  private ReaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length == 0) {
      return;
    }
    Kind kind = Kind.values()[Byte.toUnsignedInt(input[0]) % Kind.values().length];
    byte[] content = Arrays.copyOfRange(input, 1, input.length);
    // Some file systems sync a file that is truncated and written again.
    Files.deleteIfExists(FILE);
    Files.write(
        FILE,
        switch (kind) {
          case UNPACKED_RESULT -> Containers.packResult(content);
          case UNPACKED_TRACE -> Containers.packTrace(content);
          default -> content;
        });
    try {
      switch (kind) {
        case RESULT, UNPACKED_RESULT -> use(ResultStore.read(FILE), input.length);
        case TRACE, UNPACKED_TRACE -> readTrace();
        case GZOLTAR -> use(readGzoltar(content, Path.of("").toAbsolutePath()), input.length);
        case JACOCO -> use(readJacoco(FILE), input.length);
        default -> use(new Import(ImportFormat.valueOf(kind.name()), FILE).read(), input.length);
      }
    } catch (InputException | TraceException refused) {
      // A refusal is a right answer.
    }
  }

  static Result readGzoltar(byte[] content, Path directory) throws IOException {
    List<byte[]> files = Containers.split(content);
    for (int i = 0; i < GZOLTAR_FILES.size(); i++) {
      Path file = directory.resolve(GZOLTAR_FILES.get(i));
      Files.deleteIfExists(file);
      if (i < files.size()) {
        Files.write(file, files.get(i));
      }
    }
    return new Import(ImportFormat.GZOLTAR, directory).read();
  }

  static Result readJacoco(Path file) {
    List<Path> classes = List.of(file.resolveSibling(CLASSES));
    return new Import(ImportFormat.JACOCO, file, classes, List.of(), null).read();
  }

  static void use(Result result, int choice) throws IOException {
    ExportFormat format = ExportFormat.values()[choice % ExportFormat.values().length];
    // That one is several files, and cannot go to a writer.
    format = format == ExportFormat.GZOLTAR ? ExportFormat.CSV : format;
    new Export(format, RankingOptions.DEFAULT.with(format.defaultEvidence()), 5, "1")
        .write(result, Writer.nullWriter());
  }

  private static void readTrace() throws IOException {
    TraceListener ignoring =
        new TraceListener() {
          @Override
          public void tracedClass(TracedClass traced) {}

          @Override
          public void type(int id, List<String> classes, List<String> interfaces) {}

          @Override
          public void span(RecordedSpan span) {}

          @Override
          public void warning(String message) {}
        };
    try (TraceReader reader = new TraceReader(Path.of(""), "input", false, ignoring)) {
      reader.finish();
    }
  }
}
