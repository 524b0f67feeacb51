package dev.faultline.report.terminal;

import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Proof;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A proof in sentences, the same for every output.
 *
 * @param tests how many failing tests it speaks of
 * @param quote makes users' text safe for the output
 */
public record ProofWords(Proof proof, int tests, UnaryOperator<String> quote) {
  private static final int SHORT_ID = 7;
  private static final int SUBJECT = 72;
  private static final int NAMED = 3;

  /** For an output that escapes whole sentences. */
  public ProofWords(Proof proof, int tests) {
    this(proof, tests, text -> text);
  }

  /** Such as {@code Cause, proved: reverting this change makes both tests pass (commit ...)}. */
  public String headline() {
    int causes = proof.reversal().causes().size();
    String cure =
        "reverting "
            + (causes == 1 ? "this change" : "these " + causes + " changes")
            + " makes "
            + (tests == 1 ? "the test" : tests == 2 ? "both tests" : "all " + tests + " tests")
            + " pass"
            + commit();
    String since = quote.apply(proof.base().name());
    return switch (proof.status()) {
      case PROVED -> "Cause, proved: " + cure;
      case NARROWED -> "Cause, narrowed down: " + cure;
      case TEST_CHANGED -> "The test changed: " + cure;
      case OLDER -> "No change since " + since + " is the cause: " + quote.apply(proof.reason());
      case UNKNOWN ->
          "No change since " + since + " was proved guilty: " + quote.apply(proof.reason());
    };
  }

  private String commit() {
    Proof.Commit commit = proof.reversal().commit();
    String id = commit.id().substring(0, Math.min(SHORT_ID, commit.id().length()));
    return id.isEmpty()
        ? ""
        : " (commit " + id + ", \"" + quote.apply(PlainText.line(commit.name(), SUBJECT)) + "\")";
  }

  /** Such as {@code First difference: grams = 250, where the passing run has 2500}. */
  public Optional<String> firstDifference() {
    return proof.firstDifference().map(first -> "First difference: " + describe(first));
  }

  /** Both runs at one place. */
  public String describe(Difference step) {
    return step.kind() == Difference.Kind.BRANCH
        ? "the failing run "
            + quote.apply(step.value())
            + ", and the passing run "
            + quote.apply(step.was())
        : quote.apply(step.variable() + " = " + step.value())
            + ", where the passing run has "
            + quote.apply(step.was());
  }

  /** What else was seen, a sentence each. */
  public List<String> notes() {
    Proof.Reversal reversal = proof.reversal();
    List<String> notes = new ArrayList<>();
    if (!reversal.companions().isEmpty()) {
      notes.add("Also reverted, only so that the code compiles: " + places(reversal.companions()));
    }
    if (!reversal.alternatives().isEmpty()) {
      notes.add("Another change would also do, reverted alone: " + places(reversal.alternatives()));
    }
    if (!reversal.breaks().isEmpty()) {
      notes.add(
          "The reversal is no fix. It breaks "
              + Numbers.count(reversal.breaks().size(), "passing test")
              + ": "
              + some(reversal.breaks()));
    }
    if (proof.cures() && !proof.reason().isEmpty()) {
      notes.add("Note: " + quote.apply(proof.reason()));
    }
    return notes;
  }

  private String places(List<Hunk> hunks) {
    return some(hunks.stream().map(Hunk::place).toList());
  }

  private String some(List<String> names) {
    return names.stream().limit(NAMED).map(quote).collect(Collectors.joining(", "))
        + (names.size() > NAMED ? " and " + (names.size() - NAMED) + " more" : "");
  }

  /** Its place, and what happened if that was more than an edit. */
  public static String heading(Hunk hunk) {
    return switch (hunk.kind()) {
      case EDITED -> hunk.place();
      case ADDED -> hunk.path() + " (new file)";
      case DELETED -> hunk.path() + " (deleted)";
      case MOVED -> hunk.path() + " (moved from " + hunk.oldPath() + ")";
      case REPLACED -> hunk.path() + " (binary)";
    };
  }

  /** The change as it was made, with at most this many lines of each sign. */
  public static List<String> diff(Hunk hunk, int limit) {
    List<String> lines = new ArrayList<>();
    side("-", hunk.removed(), limit, lines);
    side("+", hunk.added(), limit, lines);
    return lines;
  }

  private static void side(String sign, Hunk.Lines side, int limit, List<String> lines) {
    side.text().stream().limit(limit).forEach(line -> lines.add(sign + line));
    int more = side.count() - Math.min(limit, side.text().size());
    if (more > 0) {
      lines.add(sign + " (" + Numbers.count(more, "more line") + ")");
    }
  }
}
