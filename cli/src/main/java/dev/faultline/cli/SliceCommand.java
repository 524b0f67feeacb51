package dev.faultline.cli;

import dev.faultline.report.explain.SliceListing;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "slice", description = "Prints a test's slice as source.", sortOptions = false)
final class SliceCommand implements Runnable {
  @Mixin private ResultDirectory stored;

  @Option(
      names = "--test",
      required = true,
      paramLabel = "ID",
      description = "Such as shapes.CircleTest#testArea, or testArea if that is unique.")
  private String test;

  @Option(names = "--per-assertion", description = "One slice for each of the test's checks.")
  private boolean perAssertion;

  @Option(
      names = "--assertion",
      paramLabel = "N",
      description = "Only the slice of check N, as --per-assertion numbers them.")
  private @Nullable Integer assertion;

  @Option(names = "--relevant", description = "Adds the lines that could have changed the result.")
  private boolean relevant;

  @Option(names = "--inherited", description = "Adds the lines that ran outside the test.")
  private boolean inherited;

  @Mixin private Streams streams;

  @Override
  public void run() {
    Result result = ResultStore.read(stored.out);
    SourceLines sources = new SourceLines(result, stored.out, Path.of(""));
    SliceListing listing =
        new SliceListing(result, relevant, inherited, sources, streams.terminal());
    if (assertion != null) {
      listing.ofCriterion(test, assertion);
    } else if (perAssertion) {
      listing.ofEachCriterion(test);
    } else {
      listing.ofTest(test);
    }
  }
}
