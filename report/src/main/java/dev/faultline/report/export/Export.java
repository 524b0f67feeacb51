package dev.faultline.report.export;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.Writer;

/** Writes a result in another tool's format. */
public record Export(ExportFormat format) {
  public void write(Result result, Writer out) throws IOException {
    JsonLines.write(result, out);
  }
}
