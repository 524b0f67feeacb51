package dev.faultline.report.export;

import dev.faultline.report.terminal.Census;
import dev.faultline.sbfl.accuracy.RankChange;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.OptionalDouble;

/** Each line's hit rank beside its slice rank, as CSV or JSON. */
public final class RankChangeExport {
  private static final List<String> COLUMNS =
      List.of("file", "line", "hit_rank", "slice_rank", "hit_score", "slice_score");

  private RankChangeExport() {}

  public static void csv(List<RankChange> changes, Writer out) {
    Csv.record(out, COLUMNS);
    changes.forEach(change -> Csv.record(out, cells(change)));
  }

  public static void json(Result result, List<RankChange> changes, Writer out) throws IOException {
    OptionalDouble ratio = SliceRatio.of(result);
    Json.line(
        out,
        json -> {
          json.writeObjectField("p", ratio.isPresent() ? ratio.getAsDouble() : null);
          RankingExport.census(Census.of(result), json);
          json.writeArrayFieldStart("lines");
          for (RankChange change : changes) {
            RankingExport.fields(COLUMNS, cells(change), json);
          }
          json.writeEndArray();
        });
  }

  private static List<Object> cells(RankChange change) {
    return List.of(
        change.hit().location().packagePath(),
        change.hit().location().line(),
        change.hit().rank(),
        change.slice().rank(),
        change.hit().score(),
        change.slice().score());
  }
}
