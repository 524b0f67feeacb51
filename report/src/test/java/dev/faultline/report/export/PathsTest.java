package dev.faultline.report.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import java.util.Map;
import org.junit.Test;

/** A project in a subfolder: each service gets the path from the repository's root. */
public class PathsTest {
  private static final String PATH = "server/code/Cart.java";

  @Test
  public void everyServiceCanPlaceTheFile() throws Exception {
    Result result =
        CartRun.with(
            Map.of(CartRun.CART, new SourceFile("code/Cart.java", "", PATH)),
            CartRun.result().rows().toArray(Row[]::new));

    assertThat(Exports.text(ExportFormat.SARIF, result)).contains("\"uri\":\"" + PATH);
    assertThat(Exports.text(ExportFormat.COBERTURA, result)).contains("filename=\"" + PATH);
    assertThat(Exports.text(ExportFormat.COVERALLS, result)).contains("\"name\":\"" + PATH);
    assertThat(Exports.text(ExportFormat.LCOV, result)).contains("SF:" + PATH);
  }
}
