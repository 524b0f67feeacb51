package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.SliceRatio;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.Arrays;

/** The data of the hit-against-slice view: how p is spread, and a picture of both matrices. */
final class Comparison {
  private static final int BINS = 10;

  private Comparison() {}

  static void write(Result result, int[] ran, DataFolder data) throws IOException {
    data.write(
        "comparison",
        json -> {
          json.writeStartObject();
          ratio(result, json);
          json.writeFieldName("matrix");
          new MatrixPicture(result, ran).write(json);
          json.writeEndObject();
        });
  }

  private static void ratio(Result result, JsonGenerator json) throws IOException {
    int[] bins = new int[BINS];
    for (Row row : result.rows()) {
      SliceRatio.of(row).ifPresent(p -> bins[Math.min((int) (p * BINS), BINS - 1)]++);
    }
    json.writeObjectFieldStart("ratio");
    json.writeNumberField("tests", Arrays.stream(bins).sum());
    json.writeNumberField("mean", SliceRatio.of(result).orElse(0));
    DataFolder.array(json, "bins", bins);
    json.writeEndObject();
  }
}
