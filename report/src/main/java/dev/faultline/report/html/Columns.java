package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The matrices turned on their side: for each line, the tests whose sets hold it. */
final class Columns {
  private final Runs[] hit;
  private final Runs[] slice;
  private final Runs[] relevant;
  private final Runs[] inherited;

  Columns(Result result) {
    hit = transpose(result, Row::hit);
    slice = transpose(result, row -> row.slice().lines());
    relevant = transpose(result, row -> row.slice().relevant());
    inherited = transpose(result, row -> row.slice().inherited());
  }

  /** The elements that any test ran. */
  int[] ran() {
    return IntStream.range(0, hit.length).filter(element -> !hit[element].isEmpty()).toArray();
  }

  /** Writes one data file for each production file. */
  void write(Program program, DataFolder data) throws IOException {
    for (int i = 0; i < program.files().size(); i++) {
      Program.File file = program.files().get(i);
      if (file.first() < file.end()) {
        data.write("columns-" + i, json -> write(file, json));
      }
    }
  }

  private void write(Program.File file, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (int element = file.first(); element < file.end(); element++) {
      json.writeStartObject();
      hit[element].write(json, "hit");
      slice[element].write(json, "slice");
      relevant[element].write(json, "relevant");
      inherited[element].write(json, "inherited");
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static Runs[] transpose(Result result, Function<Row, ElementSet> set) {
    Runs[] columns = new Runs[result.elements().size()];
    Arrays.setAll(columns, element -> new Runs(0));
    List<Row> rows = result.rows();
    for (int test = 0; test < rows.size(); test++) {
      for (int element : set.apply(rows.get(test)).toArray()) {
        columns[element].add(test);
      }
    }
    return columns;
  }
}
