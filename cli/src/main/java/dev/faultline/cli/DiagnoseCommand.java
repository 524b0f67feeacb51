package dev.faultline.cli;

import dev.faultline.report.export.DiagnosisFormat;
import dev.faultline.report.terminal.RunSummary;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "diagnose",
    description =
        "Groups the failures of a stored result, with their verdicts, suspects and chains.",
    sortOptions = false)
final class DiagnoseCommand implements Callable<Integer> {
  @Mixin private ResultDirectory stored;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private DiagnosisFormat format = DiagnosisFormat.TEXT;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Suspects for each group (default: 10, and 5 if there are several groups).")
  private @Nullable Integer top;

  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    Optional<Integer> limit = Optional.ofNullable(top).map(TopOption::checked);
    Result result = ResultStore.read(stored.out, Diagnosis.NEEDS);
    Diagnosis diagnosis =
        limit.isPresent() ? Diagnosis.of(result, limit.get()) : Diagnosis.of(result);
    format.write(
        diagnosis, result, new SourceLines(result, stored.out, Path.of("")), streams.screen());
    if (format == DiagnosisFormat.PATCH
        && diagnosis.groups().stream().noneMatch(group -> group.proof().cures())) {
      streams.note("the patch is empty, because no change was proved guilty.");
    }
    RunSummary.slices(result).ifPresent(streams::note);
    RunSummary.warn(result, streams.warnings());
    return ExitCode.OK;
  }
}
