package dev.faultline.report.export;

import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.formula.SpectrumMatrix;
import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes a result in another tool's format.
 *
 * @param options the spectrum, and how to score it; exports are always of lines
 * @param top how many suspects SARIF, Markdown and DOT show
 * @param version Faultline's, for the formats that name their tool
 */
public record Export(ExportFormat format, RankingOptions options, int top, String version) {
  public Export {
    options = options.with(Level.LINE);
  }

  public void write(Result result, Writer out) throws IOException {
    format.write(this, result, out);
  }

  /** Writes to a file, or under the format's usual name in a directory, and returns the place. */
  public Path write(Result result, Path to) {
    boolean inside = format == ExportFormat.GZOLTAR || Files.isDirectory(to);
    Path target = inside ? to.resolve(format.usualName()) : to;
    if (target.endsWith(ResultStore.FILE_NAME)) {
      throw new InputException(
          "--to names a stored result, which the export would replace. Name another file.");
    }
    try {
      if (format == ExportFormat.GZOLTAR) {
        GzoltarFiles.write(result, options, target);
      } else {
        TextOutput.write(target, out -> write(result, out));
      }
      return target;
    } catch (IOException e) {
      throw FileErrors.cannotWrite(target, e, "--to");
    }
  }

  TopSuspects suspects(Result result) {
    return new TopSuspects(result, options, top);
  }

  SuiteCoverage coverage(Result result) {
    return SuiteCoverage.of(result.requireWhole("the format " + format), spectrum());
  }

  SpectrumMatrix matrix(Result result) {
    return SpectrumMatrix.of(result, spectrum(), options.rows());
  }

  private Spectrum spectrum() {
    return options
        .evidence()
        .spectrum()
        .orElseThrow(
            () ->
                new InputException(
                    format
                        + " holds one spectrum, and hybrid is a ranking. Use --spectrum hit, count, slice or relevant."));
  }
}
