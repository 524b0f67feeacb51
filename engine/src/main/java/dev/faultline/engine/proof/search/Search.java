package dev.faultline.engine.proof.search;

import dev.faultline.engine.proof.search.Experiment.Ending;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds hunks whose reversal makes a test pass, and none of which can be left in. It tries single
 * hunks, then ever longer prefixes of the candidates, and shrinks the first set that passes.
 */
public final class Search<H> {
  private static final int SINGLES = 3;

  /** More would leave no trials for the changes to tests, or to show that a failure is old. */
  private static final int EXPLAINING_SINGLES = 10;

  private final Candidates<H> candidates;
  private final Experiment<H> experiment;

  /** The smallest set that has passed, and the hunks that were asked for to get it. */
  private Set<H> best = Set.of();

  private List<H> bestSeeds = List.of();

  private Search(Candidates<H> candidates, Experiment<H> experiment) {
    this.candidates = candidates;
    this.experiment = experiment;
  }

  /**
   * Empty if no reversal that was tried passes; the last one is then that of all candidates.
   *
   * @throws Unproved if that happens before any reversal has passed
   */
  public static <H> Optional<Cure<H>> run(Candidates<H> candidates, Experiment<H> experiment)
      throws IOException {
    Search<H> search = new Search<>(candidates, experiment);
    try {
      if (!search.find()) {
        return Optional.empty();
      }
      search.bisect();
      search.tryCompanions();
      search.prune();
      return Optional.of(search.minimize());
    } catch (Unproved limit) {
      if (search.best.isEmpty()) {
        throw limit;
      }
      return Optional.of(search.cure(search.bestSeeds::contains, limit.reason()));
    }
  }

  /** Production code comes first, so that a test is blamed only if nothing else will do. */
  private boolean find() throws IOException {
    return findAmong(candidates.quick())
        || findAmong(candidates.slow().stream().filter(candidates.likely()::contains).toList())
        || passes(candidates.production())
        // A new test may need one hunk and be broken by another, so that no prefix passes.
        || anyPasses(
            candidates.quick().stream()
                .filter(candidates.explaining()::contains)
                .limit(EXPLAINING_SINGLES)
                .toList())
        || findAmong(candidates.ofTests())
        || passes(candidates.all());
  }

  private boolean findAmong(List<H> hunks) throws IOException {
    if (anyPasses(hunks.subList(0, Math.min(SINGLES, hunks.size())))) {
      return true;
    }
    for (int size = SINGLES + 1; size < hunks.size(); size *= 2) {
      if (passes(hunks.subList(0, size))) {
        return true;
      }
    }
    return passes(hunks);
  }

  private boolean anyPasses(List<H> hunks) throws IOException {
    for (H hunk : hunks) {
      if (passes(List.of(hunk))) {
        return true;
      }
    }
    return false;
  }

  private boolean passes(List<H> seeds) throws IOException {
    Optional<Set<H>> set = seeds.isEmpty() ? Optional.empty() : experiment.complete(seeds);
    if (set.isEmpty() || experiment.run(set.get()) != Ending.PASSES) {
      return false;
    }
    if (best.isEmpty() || set.get().size() <= best.size()) {
      best = set.get();
      bestSeeds = List.copyOf(seeds);
    }
    return true;
  }

  /** The last seed of the shortest prefix that passes is needed. The others come before it. */
  private void bisect() throws IOException {
    List<H> needed = new ArrayList<>();
    List<H> rest = bestSeeds;
    while (!rest.isEmpty() && !passes(needed)) {
      int failing = 0;
      int passing = rest.size();
      while (passing - failing > 1) {
        int middle = (failing + passing) / 2;
        if (passes(Stream.concat(rest.stream().limit(middle), needed.stream()).toList())) {
          passing = middle;
        } else {
          failing = middle;
        }
      }
      needed.add(0, rest.get(passing - 1));
      rest = rest.subList(0, passing - 1);
    }
  }

  /** The seeds may have passed only by taking the guilty hunk along. */
  private void tryCompanions() throws IOException {
    for (H hunk : inOrder(best)) {
      if (best.contains(hunk) && !bestSeeds.contains(hunk) && candidates.likely().contains(hunk)) {
        Optional<Set<H>> own = experiment.complete(List.of(hunk));
        if (own.isPresent() && own.get().size() < best.size()) {
          passes(List.of(hunk));
        }
      }
    }
  }

  /** Drops in one trial all the companions that the compiler does without. */
  private void prune() throws IOException {
    Set<H> lean = best;
    List<H> order = inOrder(best);
    for (int i = order.size() - 1; i >= 0; i--) {
      H hunk = order.get(i);
      if (!bestSeeds.contains(hunk) && experiment.compiles(without(lean, hunk))) {
        lean = without(lean, hunk);
      }
    }
    if (!lean.isEmpty() && experiment.run(lean) == Ending.PASSES) {
      best = lean;
    }
  }

  /** Leaves each hunk in, in turn, until none can be. */
  private Cure<H> minimize() throws IOException {
    Set<H> failsWithout = new HashSet<>();
    Set<H> before;
    do {
      before = best;
      failsWithout.clear();
      List<H> order = inOrder(best);
      for (int i = order.size() - 1; i >= 0; i--) {
        Set<H> others = without(best, order.get(i));
        Ending ending = others.isEmpty() ? Ending.FAILS : experiment.run(others);
        if (ending == Ending.PASSES) {
          best = others;
        } else if (ending == Ending.FAILS) {
          failsWithout.add(order.get(i));
        }
      }
    } while (!best.equals(before));
    if (!failsWithout.isEmpty() && failsWithout.containsAll(seedsLeft())) {
      return cure(failsWithout::contains, "");
    }
    // No trial tells apart hunks that compile only together, so the slice has to.
    Set<H> blamed = new HashSet<>(best);
    blamed.removeAll(failsWithout);
    blamed.retainAll(candidates.explaining());
    Set<H> unproved = blamed.isEmpty() ? Set.copyOf(seedsLeft()) : blamed;
    return cure(hunk -> failsWithout.contains(hunk) || unproved.contains(hunk), "");
  }

  private List<H> seedsLeft() {
    return bestSeeds.stream().filter(best::contains).toList();
  }

  private Cure<H> cure(Predicate<H> isCause, String limit) {
    List<H> hunks = inOrder(best);
    Predicate<H> cause = hunks.stream().anyMatch(isCause) ? isCause : hunks.get(0)::equals;
    return new Cure<>(
        hunks.stream().filter(cause).toList(),
        hunks.stream().filter(cause.negate()).toList(),
        limit);
  }

  private List<H> inOrder(Set<H> hunks) {
    return candidates.all().stream().filter(hunks::contains).toList();
  }

  private Set<H> without(Set<H> hunks, H hunk) {
    Set<H> rest = new HashSet<>(hunks);
    rest.remove(hunk);
    return rest;
  }
}
