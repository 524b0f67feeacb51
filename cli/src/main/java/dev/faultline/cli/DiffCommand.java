package dev.faultline.cli;

import dev.faultline.report.studies.DiffPage;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.studies.evolution.CoverageDiff;
import dev.faultline.studies.evolution.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Shows what a change did to coverage, in the patch and around it.",
    sortOptions = false)
final class DiffCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "OLD_OUT", description = "The result before the change.")
  private Path before;

  @Parameters(index = "1", paramLabel = "NEW_OUT", description = "The result after it.")
  private Path after;

  @Option(
      names = "--spectrum",
      paramLabel = "SPECTRUM",
      description = "What counts as covered: hit, slice or relevant (default: hit).")
  private Spectrum spectrum = Spectrum.HIT;

  @Mixin private PageFormatOption format;
  @Mixin private TopOption top;
  @Mixin private GateOption gate;
  @Mixin private HtmlOption html;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    Result now = ResultStore.read(after, Snapshot.PARTS).requireWhole("diff");
    CoverageDiff diff =
        CoverageDiff.between(
            ResultStore.read(before, Snapshot.PARTS).requireWhole("diff"), now, spectrum);
    gate.validate(diff.ofPatch());
    format.chosen().print(diff, DiffPage.of(diff), top.forPeople(), streams);
    if (format.chosen() == PageFormat.JSON && diff.patch().total() == 0) {
      streams.err().println("note: the patch is empty: no executable line was added or changed.");
    }
    streams.noteStatuses(now);
    html.write(after, () -> DiffPage.of(diff), streams);
    return gate.exitStatus("patch", diff.ofPatch(), streams);
  }
}
