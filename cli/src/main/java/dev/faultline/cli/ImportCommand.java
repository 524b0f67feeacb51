package dev.faultline.cli;

import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.importer.Import;
import dev.faultline.spectra.importer.ImportFormat;
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Stores another tool's coverage as a result.",
    sortOptions = false)
final class ImportCommand implements Runnable {
  @Parameters(paramLabel = "PATH", description = "The file, or a directory of files.")
  private Path path;

  @Option(
      names = "--format",
      required = true,
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES}.")
  private ImportFormat format;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where the result goes.")
  private Path out;

  @Option(
      names = "--classes",
      paramLabel = "PATHS",
      split = "${sys:path.separator}",
      hideParamSyntax = true,
      description = "The production classes, which JaCoCo's .exec files need.")
  private List<Path> classes = new ArrayList<>();

  @Option(
      names = "--sources",
      paramLabel = "PATHS",
      split = "${sys:path.separator}",
      hideParamSyntax = true,
      description = "Source directories or jars, for the text of each line.")
  private List<Path> sources = new ArrayList<>();

  @Option(
      names = "--failing",
      paramLabel = "FILE",
      description = "The failed tests, one a line. JaCoCo and LCOV data holds no outcomes.")
  private @Nullable Path failing;

  @Mixin private Streams streams;

  @Override
  public void run() {
    Result result = new Import(format, path, classes, sources, failing).read();
    ResultStore.write(result, out);
    streams.summarize(new Ranker(result), out, Path.of(""));
  }
}
