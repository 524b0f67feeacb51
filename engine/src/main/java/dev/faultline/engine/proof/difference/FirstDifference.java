package dev.faultline.engine.proof.difference;

import dev.faultline.engine.proof.difference.Alignment.Pair;
import dev.faultline.engine.proof.difference.Alignment.Side;
import dev.faultline.engine.proof.difference.Run.Visit;
import dev.faultline.engine.proof.search.Cure;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.recording.Recording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Walks back from a failure, along the values that differ from the passing run's and the branches
 * behind what only one run did, until nothing earlier differs.
 */
public final class FirstDifference {
  private static final int KEPT_AT_EACH_END = 15;

  /** A difference, with the execution of the failing run at which it shows. */
  private record Found(int execution, Difference difference) {}

  private final Alignment alignment;
  private final Run failing;
  private final Run passing;
  private final List<Found> chain = new ArrayList<>();
  private final Set<Integer> seen = new HashSet<>();

  /** What was made from this execution on comes too late to matter, such as a call's result. */
  private int horizon = Integer.MAX_VALUE;

  private boolean reachedHunk;

  private FirstDifference(Recording failing, Recording passing, LineMap lines) {
    this.failing = new Run(failing, lines, /* reverted= */ false);
    this.passing = new Run(passing, lines, /* reverted= */ true);
    alignment = new Alignment(this.failing, this.passing);
  }

  /** Without their starts, two runs cannot be told to be at the same point. */
  public static boolean canAlign(Recording run) {
    return !run.tables().cut();
  }

  /** From the failure back to the first difference; empty if the recordings show none. */
  public static List<Difference> between(Recording failing, Recording passing, Cure<Hunk> cure) {
    FirstDifference walk = new FirstDifference(failing, passing, new LineMap(cure.hunks()));
    for (int check : failing.tables().failedChecks()) {
      if (walk.chain.isEmpty() && check < failing.size()) {
        walk.walkFrom(walk.failing.inspector.executions.maker(check));
      }
    }
    if (walk.chain.isEmpty()) {
      walk.walkFrom(walk.afterException(List.of(Run.ROOT)));
    }
    walk.reachCause(cure.causes());
    List<Difference> all = walk.chain.stream().map(Found::difference).toList();
    int skipped = Math.max(0, all.size() - 2 * KEPT_AT_EACH_END);
    return Stream.concat(
            all.stream().limit(KEPT_AT_EACH_END), all.stream().skip(KEPT_AT_EACH_END + skipped))
        .toList();
  }

  private void walkFrom(int start) {
    for (int at = start; at >= 0 && seen.add(at); ) {
      Optional<Pair> pair = alignment.failing.pairOf(at);
      int next = pair.isPresent() ? afterValue(pair.get(), at) : afterBranch(alignment.failing, at);
      horizon = next < at ? Math.min(horizon, at) : horizon;
      at = next;
    }
  }

  /** Follows a value that the twins read differently; -1 if nothing differs. */
  private int afterValue(Pair pair, int at) {
    List<Contrast> reads = new ArrayList<>(Contrast.read(failing, passing, pair));
    reads.sort(Comparator.comparing(read -> !isInSlice(read.failing().from())));
    for (Contrast read : reads) {
      int source = read.failing().from();
      int other = read.passing().from();
      boolean fromTwin = source < 0 || alignment.failing.pairOf(source).isPresent();
      if (source >= horizon) {
        continue;
      }
      if (fromTwin && other >= 0 && alignment.passing.pairOf(other).isEmpty()) {
        chain.add(value(at, read));
        return endsInHunk(passing, other) ? -1 : afterBranch(alignment.passing, other);
      }
      if (seen.contains(source) || pair.failing().executions().contains(source)) {
        continue;
      }
      chain.add(source < 0 ? value(at, read) : madeAt(source, read));
      return !fromTwin && endsInHunk(failing, source) ? -1 : source;
    }
    return afterException(pair.failing().executions());
  }

  /** Goes into a call of these executions that threw in one run alone; -1 if there is none. */
  private int afterException(List<Integer> callers) {
    for (int callee : failing.calleesOf(callers)) {
      Parting parting = alignment.lastPartings.get(callee);
      if (parting != null
          && parting.execution(failing) < horizon
          && !seen.contains(parting.execution(failing))) {
        return after(parting);
      }
    }
    return -1;
  }

  private int after(Parting parting) {
    chain.add(branch(parting));
    Pair last = parting.last();
    return last == null || parting.startsInHunk() ? -1 : last.failing().last();
  }

  /**
   * That only one version has the code says no more than the hunk does, so its value comes first.
   */
  private boolean endsInHunk(Run run, int execution) {
    reachedHunk = run.isOfHunk(execution);
    return reachedHunk;
  }

  /** Under the name that its maker gave it, since a value can change names on its way. */
  private Found madeAt(int source, Contrast read) {
    return alignment
        .failing
        .pairOf(source)
        .flatMap(
            pair ->
                made(pair)
                    .filter(
                        each -> each.value().equals(read.value()) && each.was().equals(read.was()))
                    .filter(each -> !each.failing().name().equals("return"))
                    .findFirst())
        .map(made -> value(source, made))
        .orElseGet(() -> value(source, read));
  }

  private Stream<Contrast> made(Pair pair) {
    return Contrast.made(failing, passing, pair).stream();
  }

  /** Goes to the last thing that both runs did before an execution of one run alone. */
  private int afterBranch(Side side, int alone) {
    for (int at = alone; at >= 0; at = side.run.ownerOf(at)) {
      Optional<Pair> caller = side.pairOf(at);
      if (caller.isPresent()) {
        return caller.get().failing().last();
      }
      Parting parting = side.partingBefore(at).orElse(null);
      if (parting != null) {
        return after(parting);
      }
    }
    return -1;
  }

  /**
   * A walk stops early at what no recorded value shows, such as the inside of a library's object.
   * The runs then first differ where a cause first had an effect, in the slice if it had one there.
   */
  private void reachCause(List<Hunk> causes) {
    Predicate<Visit> isCause = visit -> visit.isOfHunk() && causes.contains(visit.place().hunk());
    int end = chain.isEmpty() ? Integer.MAX_VALUE : chain.get(chain.size() - 1).execution();
    List<Found> effects = new ArrayList<>();
    for (Pair pair : alignment.ofHunks) {
      if (isCause.test(pair.failing())) {
        made(pair)
            .findFirst()
            .map(made -> value(made.failing().from(), made))
            .or(
                () ->
                    OtherCall.in(failing, passing, pair)
                        .map(call -> new Found(pair.failing().first(), call)))
            .ifPresent(effects::add);
      }
    }
    alignment.partings.stream()
        .filter(parting -> parting.nearest().anyMatch(isCause))
        .forEach(parting -> effects.add(branch(parting)));
    if (reachedHunk
        || effects.stream().anyMatch(effect -> effect.execution() == end)
        || alignment.failing.pairOf(end).map(Pair::failing).filter(isCause).isPresent()) {
      return;
    }
    effects.stream()
        .filter(effect -> effect.execution() < end || isInside(effect, end))
        .min(
            Comparator.<Found, Boolean>comparing(effect -> !isInSlice(effect.execution()))
                .thenComparing(Found::execution))
        .ifPresent(chain::add);
  }

  private boolean isInSlice(int execution) {
    return execution >= 0 && failing.inspector.isInSlice(execution);
  }

  private boolean isInside(Found effect, int caller) {
    int at = effect.execution();
    while (at > caller) {
      at = failing.ownerOf(at);
    }
    return at == caller;
  }

  private Found value(int execution, Contrast contrast) {
    String name = contrast.failing().name();
    return new Found(
        execution,
        new Difference(
            Difference.Kind.VALUE,
            failing.inspector.location(execution),
            name.equals("return")
                ? failing.inspector.recording.method(frameOf(execution)).method().name() + "()"
                : name,
            contrast.value(),
            contrast.was()));
  }

  private int frameOf(int execution) {
    return failing.inspector.recording.frame(execution);
  }

  private Found branch(Parting parting) {
    return new Found(parting.execution(failing), parting.describe(failing, passing));
  }
}
