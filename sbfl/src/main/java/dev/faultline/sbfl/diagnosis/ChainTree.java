package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One failure's chains as people see them. Chains share their first links, so all of them together
 * cost no more than the row's steps.
 */
public final class ChainTree {
  /** The last step of a chain, and the chain before it. Links are compared by identity. */
  public static final class Link {
    public final @Nullable Link previous;
    public final ChainStep step;

    private Link(@Nullable Link previous, ChainStep step) {
      this.previous = previous;
      this.step = step;
    }
  }

  /** Steps that agree in these are the same step in different rounds of a loop. */
  private record Likeness(Location location, Step.Dependence dependence, String detail) {
    Likeness(Step step) {
      this(step.location(), step.dependence(), step.detail());
    }
  }

  private final Row test;
  private final List<Step> steps;
  private final ChainBuilder builder;

  /** For each step, itself or the like step of an earlier round, which is shown in its place. */
  private final int[] firstRound;

  /** The link of each step in the user's code, once it has been asked for. */
  private final @Nullable Link[] links;

  ChainTree(Row test, ChainBuilder builder) {
    this.test = test;
    this.builder = builder;
    steps = test.chains();
    firstRound = firstRounds(steps);
    links = new Link[steps.size()];
  }

  /** The link that ends at one of the row's steps, or at a near miss beside it or beside -1. */
  public Link endingAt(int last, @Nullable NearMiss miss) {
    Deque<Integer> path = new ArrayDeque<>();
    int known = shownFor(last);
    for (; known >= 0 && links[known] == null; known = shownFor(steps.get(known).parent())) {
      path.push(known);
    }
    Link link = known < 0 ? null : links[known];
    List<Step> stretch = new ArrayList<>(known < 0 ? List.of() : List.of(steps.get(known)));
    for (int next : path) {
      stretch.add(steps.get(next));
      // How a library's steps are folded depends on what follows them, so they are not kept.
      if (!builder.isLibrary(steps.get(next).location())) {
        link = extend(link, stretch, null);
        links[next] = link;
        stretch.subList(0, stretch.size() - 1).clear();
      }
    }
    return extend(link, stretch, miss);
  }

  Chain chainTo(int last, @Nullable NearMiss miss) {
    Deque<ChainStep> shown = new ArrayDeque<>();
    for (Link link = endingAt(last, miss); link != null; link = link.previous) {
      shown.push(link.step);
    }
    return new Chain(test, List.copyOf(shown));
  }

  private Link extend(@Nullable Link from, List<Step> stretch, @Nullable NearMiss miss) {
    Link link = from;
    for (ChainStep step : builder.show(test, stretch, from != null, miss)) {
      link = new Link(link, step);
    }
    return Objects.requireNonNull(link);
  }

  private int shownFor(int step) {
    return step < 0 ? -1 : firstRound[step];
  }

  /**
   * Walks the tree depth first. A step that comes again closes a round of a loop, which adds
   * nothing to the first round. So its children are walked as those of the earlier step.
   */
  private static int[] firstRounds(List<Step> steps) {
    List<Deque<Integer>> children = new ArrayList<>();
    Deque<Integer> roots = new ArrayDeque<>();
    for (Step step : steps) {
      (step.parent() < 0 ? roots : children.get(step.parent())).add(children.size());
      children.add(new ArrayDeque<>(1));
    }
    int[] first = new int[steps.size()];
    Map<Likeness, Integer> onPath = new HashMap<>();
    Deque<Integer> path = new ArrayDeque<>();
    while (!path.isEmpty() || !roots.isEmpty()) {
      Integer next = (path.isEmpty() ? roots : children.get(path.getFirst())).poll();
      if (next == null) {
        onPath.remove(new Likeness(steps.get(path.pop())));
        continue;
      }
      first[next] = onPath.computeIfAbsent(new Likeness(steps.get(next)), unseen -> next);
      if (first[next] == next) {
        path.push(next);
      } else {
        children.get(first[next]).addAll(children.get(next));
      }
    }
    return first;
  }
}
