package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/**
 * The hit and slice matrices, shrunk to a fixed size. A cell stands for some tests and some lines,
 * and is a digit for how full that part of the matrix is. Only an empty part is 0.
 */
final class MatrixPicture {
  private static final int WIDTH = 400;
  private static final int PASSED_HEIGHT = 210;
  private static final int FAILED_HEIGHT = 10;

  private final List<Row> rows;
  private final int[] columnOf;
  private final int[] firstElements;
  private final int[] elementsInColumn;

  /** Only the elements that ran get a place. */
  MatrixPicture(Result result, int[] ran) {
    rows = result.rows();
    int width = Math.min(WIDTH, ran.length);
    columnOf = new int[result.elements().size()];
    firstElements = new int[width];
    elementsInColumn = new int[width];
    for (int i = ran.length - 1; i >= 0; i--) {
      int column = (int) ((long) i * width / ran.length);
      columnOf[ran[i]] = column;
      firstElements[column] = ran[i];
      elementsInColumn[column]++;
    }
  }

  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    DataFolder.array(json, "columns", firstElements);
    for (Spectrum spectrum : List.of(Spectrum.HIT, Spectrum.SLICE)) {
      json.writeObjectFieldStart(spectrum.name().toLowerCase(Locale.ROOT));
      band(spectrum, Outcome.FAILED, FAILED_HEIGHT, json);
      band(spectrum, Outcome.PASSED, PASSED_HEIGHT, json);
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private void band(Spectrum spectrum, Outcome outcome, int limit, JsonGenerator json)
      throws IOException {
    List<Row> tests = rows.stream().filter(row -> row.outcome() == outcome).toList();
    int height = Math.min(limit, tests.size());
    json.writeArrayFieldStart(outcome.name().toLowerCase(Locale.ROOT));
    for (int y = 0; y < height; y++) {
      int from = y * tests.size() / height;
      json.writeString(densities(tests.subList(from, (y + 1) * tests.size() / height), spectrum));
    }
    json.writeEndArray();
  }

  private String densities(List<Row> tests, Spectrum spectrum) {
    int[] filled = new int[firstElements.length];
    for (Row test : tests) {
      for (int element : spectrum.of(test).toArray()) {
        filled[columnOf[element]]++;
      }
    }
    char[] digits = new char[filled.length];
    for (int column = 0; column < filled.length; column++) {
      double share = filled[column] / ((double) tests.size() * elementsInColumn[column]);
      digits[column] = Character.forDigit((int) Math.ceil(9 * Math.sqrt(share)), 10);
    }
    return new String(digits);
  }
}
