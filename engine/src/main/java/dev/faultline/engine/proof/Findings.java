package dev.faultline.engine.proof;

import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The proofs of a run. Searches that came to the same answer share one, and so form one group. */
final class Findings {
  private final Map<String, List<Object>> answerOfTest = new HashMap<>();
  private final Map<List<Object>, Proof> proofs = new HashMap<>();

  /** What is known of a test is not replaced by a search that found nothing out. */
  void add(Finding finding) {
    Proof proof = finding.proof();
    List<Object> answer =
        List.of(proof.status(), proof.reason(), proof.base(), proof.reversal().hunks());
    proofs.merge(answer, proof, Findings::merge);
    for (Row row : finding.tests()) {
      if (!has(row) || proof.status() != Proof.Status.UNKNOWN) {
        answerOfTest.put(row.id(), answer);
      }
    }
  }

  private static Proof merge(Proof first, Proof second) {
    Proof.Reversal one = first.reversal();
    Proof.Reversal other = second.reversal();
    return new Proof(
        first.status(),
        first.reason(),
        first.base(),
        first.trials() + second.trials(),
        new Proof.Reversal(
            one.causes(),
            one.companions(),
            one.commit(),
            one.alternatives().stream().filter(other.alternatives()::contains).toList(),
            Stream.concat(one.breaks().stream(), other.breaks().stream()).distinct().toList()),
        first.differences());
  }

  boolean has(Row row) {
    return answerOfTest.containsKey(row.id());
  }

  boolean isOlder(Row row) {
    return of(row).status() == Proof.Status.OLDER;
  }

  private Proof of(Row row) {
    return proofs.getOrDefault(answerOfTest.get(row.id()), Proof.NONE);
  }

  Result addTo(Result result) {
    return result.withRows(
        result.rows().stream().map(row -> row.with(Fact.PROOF, of(row))).toList());
  }
}
