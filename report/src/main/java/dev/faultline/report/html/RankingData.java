package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.Tally;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.List;

/** Every ranking that the page can switch to, a file each, without the suspects that score zero. */
final class RankingData {
  static final List<Formula> FORMULAS =
      List.of(Formula.OCHIAI, Formula.BARINEL, Formula.DSTAR, Formula.TARANTULA);

  private final ProgramData program;

  RankingData(ProgramData program) {
    this.program = program;
  }

  void writeAll(Ranker ranker, DataFolder data) throws IOException {
    Result result = ranker.result();
    if (result.rows().stream().noneMatch(Row::failed)) {
      return;
    }
    for (Evidence evidence : Evidence.availableIn(result)) {
      for (Formula formula : FORMULAS) {
        for (Level level : Level.values()) {
          Ranking ranking =
              ranker.rank(RankingOptions.DEFAULT.with(evidence).with(formula).with(level));
          data.write(
              "ranking-" + evidence + "-" + formula + "-" + level,
              json -> write(ranking.suspicious(Integer.MAX_VALUE), json));
        }
      }
    }
  }

  /** A tie is its score and its suspects, each {@code [element, ef, ep, nf, np]}. */
  void write(List<Suspect> suspects, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (int place = 0; place < suspects.size(); place = suspects.get(place).worst()) {
      json.writeStartArray();
      json.writeNumber(suspects.get(place).score());
      for (Suspect suspect : suspects.subList(place, suspects.get(place).worst())) {
        Tally tally = suspect.tally();
        int element = program.positionOf(suspect.location());
        long[] fields = {element, tally.ef(), tally.ep(), tally.nf(), tally.np()};
        json.writeArray(fields, 0, fields.length);
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }
}
