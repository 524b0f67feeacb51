package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.feature.ChangedLines;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Step.Dependence;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes chains for people out of the trees of steps in a result's rows. */
public final class ChainBuilder {
  private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu})(.*)");

  private final UserCode owners;
  private final ChangedLines changes;

  public ChainBuilder(Ranker ranker) {
    owners = new UserCode(ranker.result());
    changes = ranker.hybrid().changes();
  }

  /** The shortest chains from any of these tests. One that passed has none. */
  public ShortestChains from(List<Row> tests) {
    return new ShortestChains(tests, this);
  }

  public FailedTest failure(Row row) {
    return new FailedTest(row, FailurePlace.of(row, owners));
  }

  /** All the chains of one failure. */
  public ChainTree tree(Row test) {
    return new ChainTree(test, this);
  }

  boolean isLibrary(Location line) {
    return owners.isLibrary(line);
  }

  /**
   * Shows a path of steps, and then any near miss beside the last.
   *
   * @param continued whether the first step has been shown already; otherwise it is the failure
   */
  List<ChainStep> show(Row test, List<Step> steps, boolean continued, @Nullable NearMiss miss) {
    List<ChainStep> shown = new ArrayList<>();
    // A line that was asked for is never folded away.
    int foldable = miss == null ? steps.size() - 1 : steps.size();
    for (int at = continued ? 1 : start(test, steps, shown); at < steps.size(); ) {
      int end = at;
      while (end < foldable && owners.isLibrary(steps.get(end).location())) {
        end++;
      }
      shown.add(end > at ? fold(steps, at, end) : show(test, steps, at, steps.get(at).location()));
      at = Math.max(end, at + 1);
    }
    if (miss != null) {
      shown.add(show(miss));
    }
    return shown;
  }

  /** Shows a check inside a library at the test's call of it, and returns where to go on. */
  private int start(Row test, List<Step> steps, List<ChainStep> shown) {
    if (steps.size() < 2 || !owners.isLibrary(steps.get(0).location())) {
      return 0;
    }
    Location place = failure(test).place().orElse(steps.get(0).location());
    shown.add(show(test, steps, 0, place));
    int own = 1;
    while (own < steps.size() - 1 && owners.isLibrary(steps.get(own).location())) {
      own++;
    }
    return steps.get(own).location().equals(place) ? own + 1 : 1;
  }

  private ChainStep show(Row test, List<Step> steps, int at, Location location) {
    Step step = steps.get(at);
    String before = at == 0 ? "" : steps.get(at - 1).origin();
    boolean entered = !step.origin().isEmpty() && !step.origin().equals(before);
    return new ChainStep(
        location,
        step.dependence().name().toLowerCase(Locale.ROOT).replace('_', '-'),
        StepLabels.of(step, test) + (entered ? ", inherited from " + step.origin() : ""),
        step.detail(),
        step.observation(),
        step.dependence().isPotential(),
        changes.isChanged(location),
        0);
  }

  private ChainStep show(NearMiss miss) {
    boolean declaration = miss.kind() == NearMiss.Kind.DECLARATION;
    return new ChainStep(
        miss.location(),
        declaration ? "declaration" : "near-miss",
        StepLabels.of(miss),
        miss.detail(),
        Observation.NONE,
        !declaration,
        changes.isChanged(miss.location()),
        0);
  }

  private ChainStep fold(List<Step> steps, int from, int to) {
    List<Step> inside = steps.subList(from, to);
    String libraries =
        inside.stream()
            .map(step -> UserCode.libraryOf(step.location()))
            .distinct()
            .collect(Collectors.joining(" and "));
    String property = property(inside, to < steps.size() ? steps.get(to) : null);
    Step first = inside.get(0);
    String before = from == 0 ? "" : steps.get(from - 1).origin();
    String origin = inside.get(inside.size() - 1).origin();
    return new ChainStep(
        first.location(),
        "library",
        "through "
            + libraries
            + (property.isEmpty() ? "" : ", as `" + property + "`")
            + (origin.isEmpty() || origin.equals(before) ? "" : ", inherited from " + origin),
        property,
        first.observation(),
        inside.stream().anyMatch(step -> step.dependence().isPotential()),
        false,
        inside.size());
  }

  /** The name under which a value crossed: as recorded for untraced code, or after its getter. */
  private String property(List<Step> inside, @Nullable Step source) {
    for (Step step : inside) {
      if (step.location().line() <= 0
          && step.dependence() == Dependence.DATA
          && !step.detail().isEmpty()) {
        return step.detail();
      }
    }
    if (source == null || source.dependence() != Dependence.RETURN) {
      return "";
    }
    Matcher getter = GETTER.matcher(source.detail());
    return getter.matches() ? getter.group(1).toLowerCase(Locale.ROOT) + getter.group(2) : "";
  }
}
