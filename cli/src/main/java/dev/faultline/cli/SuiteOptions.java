package dev.faultline.cli;

import dev.faultline.report.export.Json;
import dev.faultline.report.studies.SuitePage;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Covered;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.Granularity;
import dev.faultline.studies.prioritize.Strategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A mixin with what {@code prioritize} and {@code reduce} share. */
final class SuiteOptions {
  enum Format {
    TEXT,
    SUREFIRE,
    JSON
  }

  @Option(
      names = "--strategy",
      paramLabel = "STRATEGY",
      converter = StrategyName.class,
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private Strategy strategy = Strategy.ADDITIONAL_WITH_RESETS;

  @Option(
      names = "--spectrum",
      paramLabel = "SPECTRUM",
      description = "hit, slice or relevant (default: hit).")
  private Spectrum spectrum = Spectrum.HIT;

  @Option(names = "--level", paramLabel = "LEVEL", description = "line or method (default: line).")
  private Granularity level = Granularity.LINE;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (test ids), surefire (its includesFile) or json (default: text).")
  private Format format = Format.TEXT;

  Strategy strategy() {
    return strategy;
  }

  Result read(Path out, String command) {
    return ResultStore.read(out, Covered.needsSlices(spectrum) ? Set.of(Part.SLICES) : Set.of())
        .requireWhole(command);
  }

  CoverageMatrix matrix(Result result) {
    return CoverageMatrix.of(result, spectrum, level);
  }

  void print(Record whole, List<String> tests, Result result, Streams streams) throws IOException {
    switch (format) {
      case TEXT -> tests.forEach(streams.terminal()::println);
      case SUREFIRE -> SuitePage.surefirePatterns(tests).forEach(streams.terminal()::println);
      case JSON -> Json.record(streams.out(), whole);
    }
    if (Covered.needsSlices(spectrum)) {
      streams.noteStatuses(result);
    }
  }

  /** Takes the paper's names, and the short forms that people try. */
  static final class StrategyName implements CommandLine.ITypeConverter<Strategy> {
    @Override
    public Strategy convert(String text) {
      return switch (text.toLowerCase(Locale.ROOT).replace('_', '-')) {
        case "general", "total" -> Strategy.GENERAL;
        case "additional" -> Strategy.ADDITIONAL;
        case "additional-with-resets", "additional-resets", "resets" ->
            Strategy.ADDITIONAL_WITH_RESETS;
        case "partition", "partition-based" -> Strategy.PARTITION;
        default ->
            throw new CommandLine.TypeConversionException(
                "expected one of "
                    + Arrays.toString(Strategy.values())
                    + " but was '"
                    + text
                    + "'");
      };
    }
  }
}
