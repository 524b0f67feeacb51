package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.diagnosis.Involvement;
import dev.faultline.sbfl.diagnosis.StepLabels;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** The tests in three depths, so that a view loads no more than it shows. */
final class TestData {
  static final int SETS_PER_FILE = 4096;
  static final int DETAILS_PER_FILE = 128;

  @FunctionalInterface
  private interface Entry {
    void write(Row row, JsonGenerator json) throws IOException;
  }

  private final List<Row> rows;
  private final SetText text;
  private final Function<Row, ChainData> chains;
  private ElementSet inheritedBefore = ElementSet.EMPTY;

  TestData(Result result, Function<Row, ChainData> chains) {
    this.chains = chains;
    rows = result.rows();
    text = new SetText(result.elements().size());
  }

  void write(DataFolder data) throws IOException {
    data.write("tests", json -> array(rows, TestData::listing, json));
    split("sets-", SETS_PER_FILE, this::sets, data);
    split("details-", DETAILS_PER_FILE, this::details, data);
  }

  private void split(String name, int size, Entry entry, DataFolder data) throws IOException {
    for (int first = 0; first < rows.size(); first += size) {
      List<Row> part = rows.subList(first, Math.min(first + size, rows.size()));
      inheritedBefore = ElementSet.EMPTY;
      data.write(name + first / size, json -> array(part, entry, json));
    }
  }

  private static void array(List<Row> rows, Entry entry, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (Row row : rows) {
      json.writeStartArray();
      entry.write(row, json);
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void listing(Row row, JsonGenerator json) throws IOException {
    json.writeString(row.id());
    json.writeNumber(row.outcome().ordinal());
    json.writeNumber(row.status().ordinal());
    json.writeNumber(row.hit().size());
    json.writeNumber(Involvement.decisive(row).lines().size());
    json.writeNumber(row.slice().lines().size());
    json.writeNumber(row.criteria().size());
    json.writeNumber(row.nanos() / 1000);
  }

  /** The hit set, the slice that decided the outcome, and what only the other checks depend on. */
  private void sets(Row row, JsonGenerator json) throws IOException {
    Slice decisive = Involvement.decisive(row);
    text.start(row.hit());
    text.writeRuns(row.hit(), json);
    // Tests in a row inherit much the same state, and it can be far more than they run.
    slice(decisive, inheritedBefore, json);
    inheritedBefore = decisive.inherited();
    ElementSet checked = row.failed() ? Involvement.checked(row) : ElementSet.EMPTY;
    text.writeRuns(checked.minus(decisive.relevant()).minus(decisive.inherited()), json);
  }

  private void details(Row row, JsonGenerator json) throws IOException {
    json.writeString(row.reason());
    json.writeString(row.failure());
    ElementSet inherited = Involvement.decisive(row).inherited();
    text.start(row.hit());
    json.writeStartArray();
    for (Criterion criterion : row.criteria()) {
      json.writeStartArray();
      json.writeString(StepLabels.of(criterion.kind()));
      json.writeString(criterion.location().file());
      json.writeNumber(criterion.location().line());
      json.writeBoolean(criterion.held());
      slice(criterion.slice(), inherited, json);
      json.writeEndArray();
    }
    json.writeEndArray();
    if (row.failed()) {
      chains.apply(row).write(json);
    }
  }

  private void slice(Slice slice, ElementSet inheritedBase, JsonGenerator json) throws IOException {
    text.writeSubset(slice.lines(), json);
    text.writeSubset(slice.relevant(), json);
    text.writeLike(slice.inherited(), inheritedBase, json);
  }
}
