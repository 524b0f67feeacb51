package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Hunk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The suspects that go ahead of all others, whatever their scores: the lines of a proved change, or
 * without one the changed lines that can explain a failure.
 */
public final class Precedence {
  /** More would push out the old code that the change exposed, which may be the place to fix. */
  private static final int LINES_OF_A_HUNK = 3;

  private final FailureSet failures;

  public Precedence(FailureSet failures) {
    this.failures = failures;
  }

  /** The scores, with those of the other lines lowered by one factor until they are behind. */
  public IntToDoubleFunction applyTo(IntToDoubleFunction score) {
    List<Integer> ahead = new ArrayList<>();
    causes().forEach(hunk -> ahead.addAll(linesOf(hunk, score)));
    if (ahead.isEmpty()) {
      suspects().filter(this::isChangedAndExplains).forEach(ahead::add);
    }
    double lowest =
        ahead.stream().mapToDouble(score::applyAsDouble).filter(each -> each > 0).min().orElse(0);
    if (lowest == 0) {
      return score;
    }
    Set<Integer> first = Set.copyOf(ahead);
    double highest =
        suspects().filter(line -> !first.contains(line)).mapToDouble(score).max().orElse(0);
    double factor = highest < lowest ? 1 : lowest / highest / 2;
    return line -> score.applyAsDouble(line) * (first.contains(line) ? 1 : factor);
  }

  private List<Hunk> causes() {
    return failures.all().stream()
        .map(failure -> failure.row().proof())
        .distinct()
        .flatMap(proof -> proof.reversal().causes().stream())
        .toList();
  }

  private List<Integer> linesOf(Hunk hunk, IntToDoubleFunction score) {
    IntPredicate inside = failures.changes().isIn(hunk);
    return suspects()
        .filter(inside)
        .boxed()
        .sorted(Comparator.comparingDouble(line -> -score.applyAsDouble(line)))
        .limit(LINES_OF_A_HUNK)
        .toList();
  }

  private boolean isChangedAndExplains(int line) {
    return failures.changes().isChanged(line)
        && failures.all().stream()
            .anyMatch(failure -> failure.suspectsChanges() && failure.explaining().contains(line));
  }

  private IntStream suspects() {
    return Arrays.stream(failures.suspects());
  }
}
