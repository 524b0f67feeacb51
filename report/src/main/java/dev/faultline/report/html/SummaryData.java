package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.terminal.Census;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.sbfl.diagnosis.ShortestChains;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the page loads first, and every view needs. */
record SummaryData(Result result, ProgramData program, List<Section> sections) {
  private static final int MESSAGE_WIDTH = 400;

  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    program.writeFields(json);
    LineEvidence.writeFields(result, json);
    totals(json);
    failures(json);
    json.writeObjectFieldStart("choices");
    names("spectrum", Evidence.availableIn(result), json);
    names("formula", RankingData.FORMULAS, json);
    names("level", List.of(Level.values()), json);
    json.writeEndObject();
    names("warnings", result.warnings(), json);
    names("sections", sections.stream().map(Section::title).toList(), json);
    json.writeNumberField("sliceRatio", SliceRatio.of(result).orElse(Double.NaN));
    json.writeNumberField("setsPerFile", TestData.SETS_PER_FILE);
    json.writeNumberField("detailsPerFile", TestData.DETAILS_PER_FILE);
    json.writeEndObject();
  }

  private void totals(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("outcomes");
    for (Outcome outcome : Outcome.values()) {
      long tests = result.rows().stream().filter(row -> row.outcome() == outcome).count();
      total(outcome.name().toLowerCase(Locale.ROOT), tests, json);
    }
    json.writeEndArray();
    Census census = Census.of(result);
    json.writeArrayFieldStart("statuses");
    for (Status status : Status.values()) {
      total(status.label(), census.with(status).size(), json);
    }
    json.writeEndArray();
  }

  /** Also {@code nearest}: for each element, the failure with the shortest chain to it, or -1. */
  private void failures(JsonGenerator json) throws IOException {
    Map<String, Integer> positions = new HashMap<>();
    json.writeArrayFieldStart("failures");
    for (int index = 0; index < result.rows().size(); index++) {
      Row row = result.rows().get(index);
      if (row.failed()) {
        positions.put(row.id(), positions.size());
        json.writeStartObject();
        json.writeNumberField("index", index);
        json.writeStringField("id", row.id());
        json.writeStringField("status", row.status().label());
        json.writeStringField("message", PlainText.line(FailedTest.heading(row), MESSAGE_WIDTH));
        json.writeEndObject();
      }
    }
    json.writeEndArray();
    ShortestChains chains = ShortestChains.of(result);
    DataFolder.array(
        json,
        "nearest",
        result.elements().stream()
            .mapToInt(
                line -> chains.testOf(line.location()).map(Row::id).map(positions::get).orElse(-1))
            .toArray());
  }

  private static void total(String name, long tests, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", name);
    json.writeNumberField("tests", tests);
    json.writeEndObject();
  }

  private static void names(String field, List<?> values, JsonGenerator json) throws IOException {
    json.writeFieldName(field);
    DataFolder.array(json, values.stream().map(Object::toString).toList());
  }
}
