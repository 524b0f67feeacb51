package dev.faultline.fuzz;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.trace.TraceFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Jazzer's target for the analysis of a trace whose checksums are right and whose content is not.
 * It must be refused with a message, or give a result that can be stored, read and exported.
 */
public final class SlicerFuzzer {
  /** Records that go before the input's own: the classes, which would draw most mutations. */
  static final String PREAMBLE = "preamble";

  private SlicerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] records) throws IOException {
    Path directory = Path.of("").toAbsolutePath();
    try {
      analyze(records, directory);
    } catch (InputException refused) {
      return;
    }
    ReaderFuzzer.use(ResultStore.read(directory.resolve("out")), records.length);
  }

  static Result analyze(byte[] records, Path directory) throws IOException {
    Path traces = Files.createDirectories(directory.resolve("fuzzed"));
    Path file = traces.resolve(TraceFormat.fileName("input", 0));
    byte[] preamble = Files.readAllBytes(directory.resolve(PREAMBLE));
    Files.deleteIfExists(file);
    Files.write(
        file,
        Containers.packTrace(
            preamble.length == 0 ? records : Containers.join(List.of(preamble, records))));
    Project project =
        Project.compiled(
            List.of(directory.resolve("main")),
            List.of(directory.resolve("test")),
            List.of(),
            List.of(directory.resolve("main")));
    return Faultline.analyze(traces, project, Options.storingIn(directory.resolve("out")).jobs(1));
  }
}
