package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Suspect;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.Optional;

/**
 * Failures with a likely common cause, ranked as if no other test had failed.
 *
 * @param tests in the order they ran
 * @param suspects the first ones
 * @param suspectCount how many lines score above zero
 * @param chances for each of those, the chance that the fault is in it or an earlier one; empty if
 *     that was never measured for such a ranking
 */
public record FailureGroup(
    FailureVerdict verdict,
    List<FailedTest> tests,
    List<ExplainedSuspect> suspects,
    int suspectCount,
    List<Double> chances,
    ChangeScope changes) {
  public FailureGroup {
    tests = List.copyOf(tests);
    suspects = List.copyOf(suspects);
    chances = List.copyOf(chances);
  }

  /** Such as {@code real (it fails alone too)}. A real group may have tests without a verdict. */
  public String verdictInWords() {
    long judged = rows().stream().filter(row -> row.verdict().kind() == verdict.kind()).count();
    return verdict.kind().label()
        + (judged < tests.size() ? " for " + judged + " of " + tests.size() + " tests" : "")
        + (verdict.reason().isEmpty() ? "" : " (" + verdict.reason() + ")");
  }

  /** What reverting changes showed of all its tests; {@link Proof#NONE} if they differ in that. */
  public Proof proof() {
    List<Proof> proofs = rows().stream().map(Row::proof).distinct().toList();
    return proofs.size() == 1 ? proofs.get(0) : Proof.NONE;
  }

  /** What changed near the failures; empty if a proof or the marks on the suspects say more. */
  public String changesInWords(String since) {
    return proof().wasTried() ? "" : changes.describe(since);
  }

  /** The first suspects, without their explanations. */
  public List<Suspect> ranking() {
    return suspects.stream().map(ExplainedSuspect::suspect).toList();
  }

  /** Whether this is one of the first suspects, and has changed. */
  public boolean isChanged(Location line) {
    return suspects.stream().anyMatch(each -> each.changed() && each.location().equals(line));
  }

  /** The chain to the first suspect that has one. */
  public Optional<Chain> firstChain() {
    return suspects.stream().flatMap(suspect -> suspect.chain().stream()).findFirst();
  }

  /** For {@link Ranker#only}, which gives the group's whole ranking in any spectrum. */
  public List<Row> rows() {
    return tests.stream().map(FailedTest::row).toList();
  }
}
