package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.chain.Labels;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Step;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One short list of all tests, and their details in many files, of which a view loads one. */
final class TestData {
  static final int ROWS_PER_FILE = 128;

  private TestData() {}

  static void write(List<Row> rows, DataFolder data) throws IOException {
    data.write("tests", json -> list(rows, json));
    for (int first = 0; first < rows.size(); first += ROWS_PER_FILE) {
      List<Row> part = rows.subList(first, Math.min(first + ROWS_PER_FILE, rows.size()));
      data.write("rows-" + first / ROWS_PER_FILE, json -> details(part, json));
    }
  }

  private static void list(List<Row> rows, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (Row row : rows) {
      DataFolder.array(
          json,
          List.of(
              row.id(),
              row.outcome().ordinal(),
              row.status().ordinal(),
              row.hit().size(),
              row.slice().lines().size(),
              row.criteria().size(),
              row.nanos() / 1000));
    }
    json.writeEndArray();
  }

  private static void details(List<Row> rows, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (Row row : rows) {
      json.writeStartObject();
      json.writeStringField("reason", row.reason());
      json.writeStringField("failure", row.failure());
      json.writeObjectFieldStart("sets");
      Runs.write(json, "hit", row.hit());
      slice(row.slice(), json);
      json.writeEndObject();
      criteria(row, json);
      chains(row, json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void criteria(Row row, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("criteria");
    for (Criterion criterion : row.criteria()) {
      json.writeStartObject();
      json.writeStringField("kind", Labels.of(criterion.kind()));
      json.writeStringField("file", criterion.location().file());
      json.writeNumberField("line", criterion.location().line());
      json.writeBooleanField("held", criterion.held());
      json.writeObjectFieldStart("sets");
      slice(criterion.slice(), json);
      json.writeEndObject();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void slice(Slice slice, JsonGenerator json) throws IOException {
    Runs.write(json, "slice", slice.lines());
    Runs.write(json, "relevant", slice.relevant());
    Runs.write(json, "inherited", slice.inherited());
  }

  /** A step is {@code [parent, file, line, label, potential, origin]}; text is in {@code words}. */
  private static void chains(Row row, JsonGenerator json) throws IOException {
    Map<String, Integer> words = new LinkedHashMap<>();
    json.writeArrayFieldStart("steps");
    for (Step step : row.chains()) {
      int[] fields = {
        step.parent(),
        number(step.location().file(), words),
        step.location().line(),
        number(Labels.of(step, row), words),
        step.dependence().isPotential() ? 1 : 0,
        number(step.origin(), words)
      };
      json.writeArray(fields, 0, fields.length);
    }
    json.writeEndArray();
    json.writeFieldName("words");
    DataFolder.array(json, words.keySet());
  }

  private static int number(String word, Map<String, Integer> words) {
    return words.computeIfAbsent(word, unseen -> words.size());
  }
}
