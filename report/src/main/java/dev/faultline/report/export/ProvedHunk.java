package dev.faultline.report.export;

import dev.faultline.report.terminal.ProofWords;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A hunk whose reversal makes some tests pass, for the formats that remark on one place each. */
record ProvedHunk(Hunk hunk, Proof proof, List<Row> tests) {
  private static final int LINES = 6;

  /** The tests by their proofs, in the order in which they ran. Untried ones are left out. */
  static Map<Proof, List<Row>> proofsOf(List<Row> rows) {
    return rows.stream()
        .filter(row -> row.failed() && row.proof().wasTried())
        .collect(Collectors.groupingBy(Row::proof, LinkedHashMap::new, Collectors.toList()));
  }

  static List<ProvedHunk> of(List<Row> rows) {
    return proofsOf(rows).entrySet().stream()
        .flatMap(
            tests ->
                tests.getKey().reversal().causes().stream()
                    .map(hunk -> new ProvedHunk(hunk, tests.getKey(), tests.getValue())))
        .toList();
  }

  /** Its file is a path in the work tree, which the formats take for that of a missing source. */
  Location place() {
    return new Location(hunk.path(), hunk.line());
  }

  ProofWords words() {
    return new ProofWords(proof, tests.size());
  }

  /** The lines that follow the headline. */
  Stream<String> details() {
    return Stream.of(
            Stream.of(ProofWords.heading(hunk)),
            ProofWords.diff(hunk, LINES).stream(),
            words().firstDifference().stream(),
            words().notes().stream())
        .flatMap(lines -> lines);
  }
}
