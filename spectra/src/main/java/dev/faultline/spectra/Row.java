package dev.faultline.spectra;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One test and its sets. Always {@code slice ⊆ relevant ⊆ hit}, and {@code inherited} shares
 * nothing with {@code hit}. Copy a row with its {@code with} methods, which keep all the rest.
 *
 * @param id {@code binary.ClassName#method}, unique in the run; invocations add a {@code [} suffix
 * @param reason why the status is approximate, for people; otherwise empty
 * @param failure the exception and its stack trace, as Java prints them; empty unless it failed
 * @param slice the union over the criteria
 * @param chains for a failed test: the first step at a location ends the shortest chain to it
 * @param facts everything else that is known of the test
 */
@Api
public record Row(
    String id,
    Outcome outcome,
    Status status,
    String reason,
    long nanos,
    String failure,
    ElementSet hit,
    Counts counts,
    Slice slice,
    List<Criterion> criteria,
    List<Step> chains,
    Facts<Row> facts) {

  public Row {
    criteria = List.copyOf(criteria);
    chains = List.copyOf(chains);
  }

  public boolean failed() {
    return outcome == Outcome.FAILED;
  }

  /** Empty unless the status is approximate. */
  public Set<Approximation> approximations() {
    return facts.get(Fact.APPROXIMATIONS);
  }

  /** For a failure of which only the text is known, as in an import, it follows from that. */
  public FailureKind failureKind() {
    FailureKind known = facts.get(Fact.FAILURE_KIND);
    return known == FailureKind.NONE && failed() ? FailureKind.of(failure) : known;
  }

  /** Every execution in turn, if the build retried the test; otherwise empty. */
  public List<Attempt> attempts() {
    return facts.get(Fact.ATTEMPTS);
  }

  public List<NearMiss> nearMisses() {
    return facts.get(Fact.NEAR_MISSES);
  }

  /** Where luck entered the failed check of a flaky test, if that is known. */
  public Optional<Chance> chance() {
    return verdict().kind() == FailureVerdict.Kind.FLAKY
        ? facts.get(Fact.CHANCE)
        : Optional.empty();
  }

  /** Up to 20 failed tests have one. */
  public PackedRecording recording() {
    return facts.get(Fact.RECORDING);
  }

  /** Means something only for a failed test. */
  public FailureVerdict verdict() {
    return facts.get(Fact.VERDICT);
  }

  /** What reverting changes showed of a failed test; {@link Proof#NONE} if none was tried. */
  public Proof proof() {
    return facts.get(Fact.PROOF);
  }

  public <T> Row with(Fact<Row, T> fact, T value) {
    return withFacts(facts.with(fact, value));
  }

  public Row withFacts(Facts<Row> facts) {
    return new Row(
        id, outcome, status, reason, nanos, failure, hit, counts, slice, criteria, chains, facts);
  }

  public Row withId(String id) {
    return new Row(
        id, outcome, status, reason, nanos, failure, hit, counts, slice, criteria, chains, facts);
  }

  /** A row that ended in this way. The kind of its failure follows from the text. */
  public Row withOutcome(Outcome outcome, String failure) {
    FailureKind kind = outcome == Outcome.FAILED ? FailureKind.of(failure) : FailureKind.NONE;
    return new Row(
        id,
        outcome,
        status,
        reason,
        nanos,
        failure,
        hit,
        counts,
        slice,
        criteria,
        chains,
        facts.with(Fact.FAILURE_KIND, kind));
  }

  /** The same kind of failure in other words. */
  public Row withFailure(String failure) {
    return new Row(
        id, outcome, status, reason, nanos, failure, hit, counts, slice, criteria, chains, facts);
  }

  public Row withStatus(Status status, Set<Approximation> causes, String reason) {
    return new Row(
        id,
        outcome,
        status,
        reason,
        nanos,
        failure,
        hit,
        counts,
        slice,
        criteria,
        chains,
        facts.with(Fact.APPROXIMATIONS, causes));
  }

  public Row withHit(ElementSet hit, Counts counts) {
    return new Row(
        id, outcome, status, reason, nanos, failure, hit, counts, slice, criteria, chains, facts);
  }

  public Row withSlices(Slice slice, List<Criterion> criteria) {
    return new Row(
        id, outcome, status, reason, nanos, failure, hit, counts, slice, criteria, chains, facts);
  }

  /** Changes the row's slice and each criterion's in the same way. */
  public Row withSlices(UnaryOperator<Slice> change) {
    return withSlices(
        change.apply(slice),
        criteria.stream().map(each -> each.withSlice(change.apply(each.slice()))).toList());
  }

  public Row withChains(List<Step> chains) {
    return new Row(
        id, outcome, status, reason, nanos, failure, hit, counts, slice, criteria, chains, facts);
  }

  /** The row over another list of elements, in which those that it hit keep their order. */
  public Row renumbered(UnaryOperator<ElementSet> renumbering) {
    return withHit(renumbering.apply(hit), counts)
        .withSlices(
            each ->
                new Slice(
                    renumbering.apply(each.lines()),
                    renumbering.apply(each.relevant()),
                    renumbering.apply(each.inherited())));
  }
}
