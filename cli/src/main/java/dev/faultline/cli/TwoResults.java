package dev.faultline.cli;

import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.studies.Granularity;
import dev.faultline.studies.compare.Comparison;
import dev.faultline.studies.compare.Side;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with what {@code compare} needs for a second result. */
final class TwoResults {
  @Option(
      names = "--level",
      paramLabel = "LEVEL",
      description = "For two results: line or method (default: line).")
  private Granularity level = Granularity.LINE;

  @Option(
      names = "--spectrum",
      paramLabel = "SPECTRUM",
      description = "For two results: hit, slice or relevant (default: hit).")
  private Spectrum spectrum = Spectrum.HIT;

  @Option(
      names = "--other-spectrum",
      paramLabel = "SPECTRUM",
      description = "The second result's, if it differs. Alone, it compares two of OUT's spectra.")
  private @Nullable Spectrum otherSpectrum;

  boolean wantsTwoSpectra() {
    return otherSpectrum != null;
  }

  Comparison compare(Path first, Path second) {
    Set<Part> parts = EnumSet.complementOf(EnumSet.of(Part.COUNTS, Part.CHAINS, Part.SOURCES));
    return Comparison.of(
        new Side(ResultStore.read(first, parts), spectrum),
        new Side(
            ResultStore.read(second, parts), Objects.requireNonNullElse(otherSpectrum, spectrum)),
        level);
  }
}
