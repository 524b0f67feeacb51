package dev.faultline.report.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.terminal.Census;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.Tally;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** A ranking as CSV or JSON. Methods and classes add a name, and have their first line. */
public final class RankingExport {
  private static final List<String> COLUMNS =
      List.of("rank", "best", "worst", "score", "file", "line", "ef", "ep", "nf", "np");

  private RankingExport() {}

  public static void csv(Result result, Ranking ranking, int top, Writer out) {
    Level level = ranking.options().level();
    Csv.record(out, columns(level));
    ranking.top(top).forEach(suspect -> Csv.record(out, cells(result, suspect, level)));
  }

  public static void json(Result result, Ranking ranking, int top, Writer out) throws IOException {
    RankingOptions options = ranking.options();
    Json.line(
        out,
        json -> {
          json.writeStringField("spectrum", options.evidence().toString());
          json.writeStringField("formula", options.formula().toString());
          json.writeStringField("level", options.level().toString());
          json.writeStringField("rows", options.rows().toString());
          census(Census.of(result), json);
          remarks(result, json);
          json.writeArrayFieldStart("ranking");
          for (Suspect suspect : ranking.top(top)) {
            fields(columns(options.level()), cells(result, suspect, options.level()), json);
          }
          json.writeEndArray();
        });
  }

  static void remarks(Result result, JsonGenerator json) throws IOException {
    Json.strings(json, "warnings", result.warnings());
    if (!result.problems().isEmpty()) {
      Json.strings(json, "problems", result.problems());
    }
  }

  static void census(Census census, JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("tests");
    json.writeNumberField("failed", census.failed().size());
    json.writeNumberField("passed", census.passed());
    json.writeNumberField("skipped", census.skipped());
    json.writeEndObject();
    json.writeObjectFieldStart("statuses");
    for (Status status : Status.values()) {
      json.writeNumberField(status.label(), census.with(status).size());
    }
    json.writeEndObject();
  }

  /** Writes a CSV record's cells as one object. */
  static void fields(List<String> names, List<Object> cells, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    for (int i = 0; i < cells.size(); i++) {
      json.writeObjectField(names.get(i), cells.get(i));
    }
    json.writeEndObject();
  }

  private static List<String> columns(Level level) {
    List<String> columns = new ArrayList<>(COLUMNS);
    columns.addAll(level == Level.LINE ? List.of("path") : List.of("name", "path"));
    return columns;
  }

  private static List<Object> cells(Result result, Suspect suspect, Level level) {
    Tally tally = suspect.tally();
    List<Object> cells = new ArrayList<>();
    cells.addAll(List.of(suspect.rank(), suspect.best(), suspect.worst(), suspect.score()));
    cells.addAll(List.of(suspect.location().packagePath(), suspect.location().line()));
    cells.addAll(List.of(tally.ef(), tally.ep(), tally.nf(), tally.np()));
    if (level != Level.LINE) {
      cells.add(suspect.name(level));
    }
    cells.add(result.path(suspect.location()));
    return cells;
  }
}
