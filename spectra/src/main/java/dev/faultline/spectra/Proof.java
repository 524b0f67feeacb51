package dev.faultline.spectra;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What came of reverting changes to make a failing test pass. Tests that one reversal cures have
 * equal proofs.
 *
 * @param reason for people: what was seen, where the status does not say it all; may be empty
 * @param base the revision that changes are counted from
 * @param trials how many reversals were run to find the answer
 * @param differences where the failing run differs from the passing one, from the failure back to
 *     the first difference; empty if that is not known
 */
@Api
public record Proof(
    Status status,
    String reason,
    Commit base,
    int trials,
    Reversal reversal,
    List<Difference> differences) {
  public static final Proof NONE =
      new Proof(Status.UNKNOWN, "", Commit.NONE, 0, Reversal.NONE, List.of());

  public Proof {
    differences = List.copyOf(differences);
  }

  /** What was seen. */
  public enum Status {
    /** With the hunks reverted the tests pass, and with any one of them left in they do not. */
    PROVED,
    /** They pass with the hunks reverted, but a limit came before the set was minimal. */
    NARROWED,
    /** They pass once the change to the test itself is reverted, and not otherwise. */
    TEST_CHANGED,
    /** They fail at the revision too, or are new and fail on its code. */
    OLDER,
    UNKNOWN;

    /** The spelling in every output. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * A commit.
   *
   * @param id in full
   * @param name what people know it by: its subject, or the revision as the user named it
   */
  public record Commit(String id, String name) {
    public static final Commit NONE = new Commit("", "");
  }

  /**
   * Hunks whose reversal makes the tests pass.
   *
   * @param causes the likeliest first
   * @param companions those that are reverted only so that the code compiles
   * @param commit the guilty one; {@link Commit#NONE} for an uncommitted edit, or if it is unknown
   * @param alternatives other hunks, each of which would do as well
   * @param breaks the passing tests of the same classes that fail with the reversal
   */
  public record Reversal(
      List<Hunk> causes,
      List<Hunk> companions,
      Commit commit,
      List<Hunk> alternatives,
      List<String> breaks) {
    public static final Reversal NONE =
        new Reversal(List.of(), List.of(), Commit.NONE, List.of(), List.of());

    public Reversal {
      causes = List.copyOf(causes);
      companions = List.copyOf(companions);
      alternatives = List.copyOf(alternatives);
      breaks = List.copyOf(breaks);
    }

    /** All that are reverted, the causes first. */
    public List<Hunk> hunks() {
      return Stream.concat(causes.stream(), companions.stream()).toList();
    }
  }

  /** Whether the test was tried against an older revision at all. */
  public boolean wasTried() {
    return !equals(NONE);
  }

  /** Whether some reversal was seen to make the tests pass. */
  public boolean cures() {
    return !reversal.causes().isEmpty();
  }

  public Optional<Difference> firstDifference() {
    return differences.stream().reduce((later, earlier) -> earlier);
  }
}
