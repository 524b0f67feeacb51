package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.terminal.Census;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.coverage.Covered;
import dev.faultline.spectra.coverage.UncheckedLines;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** What the page loads first, and every view needs. */
record SummaryData(
    Result result, ProgramData program, DiagnosisData diagnosis, List<Section> sections) {

  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    program.writeFields(json);
    DataFolder.array(json, "unchecked", UncheckedLines.of(result).toArray());
    DataFolder.array(json, "recorded", RecordingData.recordedIn(result));
    json.writeBooleanField("partial", result.isPartial());
    json.writeBooleanField("sliced", Covered.hasSlices(result));
    diagnosis.writeFields(json);
    totals(json);
    json.writeObjectFieldStart("choices");
    names("spectrum", Evidence.availableIn(result), json);
    names("formula", RankingData.FORMULAS, json);
    names("level", List.of(Level.values()), json);
    json.writeEndObject();
    names("problems", result.problems(), json);
    json.writeStringField("withoutFailures", result.withoutFailures());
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
