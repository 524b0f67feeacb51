package dev.faultline.spectra;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Names something that only some rows or results have. Each is stored in a section of its own, and
 * is carried along by every copy, so nothing is lost by code that does not know it. A new fact is a
 * constant here and its line in the store's {@code FactSections}. It names lines by {@link
 * Location}, never by index, so it survives a change of the list of elements.
 *
 * @param <O> what carries it
 * @param <T> its value
 */
@SuppressWarnings("UnusedTypeParameter") // O keeps a row's facts off a result.
@Api
public final class Fact<O, T> {
  public static final Fact<Row, Set<Approximation>> APPROXIMATIONS =
      new Fact<>("approximations", Set.of(), Set::copyOf);
  public static final Fact<Row, FailureKind> FAILURE_KIND =
      new Fact<>("failure-kinds", FailureKind.NONE, kind -> kind);
  public static final Fact<Row, List<Attempt>> ATTEMPTS =
      new Fact<>("attempts", List.of(), List::copyOf);
  public static final Fact<Row, List<NearMiss>> NEAR_MISSES =
      new Fact<>("near-misses", List.of(), List::copyOf);
  public static final Fact<Row, FailureVerdict> VERDICT =
      new Fact<>("verdicts", FailureVerdict.NOT_RUN_AGAIN, verdict -> verdict);
  public static final Fact<Row, Proof> PROOF = new Fact<>("proofs", Proof.NONE, proof -> proof);

  /** The ids of the tests that must run first for a failing test to fail, as its verdict found. */
  public static final Fact<Row, List<String>> NEEDS = new Fact<>("needs", List.of(), List::copyOf);

  public static final Fact<Row, Optional<Chance>> CHANCE =
      new Fact<>("chances", Optional.empty(), chance -> chance);
  public static final Fact<Row, PackedRecording> RECORDING =
      new Fact<>("recordings", PackedRecording.NONE, recording -> recording);
  public static final Fact<Result, Changes> CHANGES =
      new Fact<>("changes", Changes.NONE, changes -> changes);

  public static final Fact<Result, Verification> VERIFICATION =
      new Fact<>("verification", Verification.NONE, found -> found);

  /** The patterns of {@code --tests} that the run was given. */
  public static final Fact<Result, List<String>> ASKED =
      new Fact<>("asked", List.of(), List::copyOf);

  public static final Fact<Result, Partial> PARTIAL =
      new Fact<>("partial", Partial.WHOLE, partial -> partial);

  /** See {@link Result#problems()}. */
  public static final Fact<Result, List<String>> PROBLEMS =
      new Fact<>("problems", List.of(), List::copyOf);

  private final String name;
  final T absent;
  final UnaryOperator<T> immutable;

  private Fact(String name, T absent, UnaryOperator<T> immutable) {
    this.name = name;
    this.absent = absent;
    this.immutable = immutable;
  }

  /** Also the name of its section in a stored result. */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }
}
