package dev.faultline.engine.analysis;

import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.slicer.values.Sighting;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Step;
import dev.faultline.trace.Watchpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Flattens a failed test's shortest chains into a tree in which parents come first. */
final class Chains {
  /** By the index of the step; filled by {@link #steps}. */
  final Map<Integer, Watchpoint> watchpoints = new TreeMap<>();

  private final Elements elements;
  private final SlicedTest test;
  private final ElementSet hit;

  Chains(Elements elements, SlicedTest test, ElementSet hit) {
    this.elements = elements;
    this.test = test;
    this.hit = hit;
  }

  List<Step> steps() {
    if (test.chains.isEmpty()) {
      return List.of();
    }
    List<ChainLink> ends = new ArrayList<>(test.chains.values());
    ends.sort(Comparator.comparing(end -> elements.location(end.line)));
    IdentityHashMap<ChainLink, Integer> indices = new IdentityHashMap<>();
    List<ChainLink> links = new ArrayList<>();
    for (ChainLink end : ends) {
      for (ChainLink link = end; link != null && indices.put(link, 0) == null; link = link.parent) {
        links.add(link);
      }
    }
    links.sort(
        Comparator.<ChainLink>comparingLong(link -> link.cost)
            .thenComparing(link -> !link.origin.isEmpty()));
    List<Step> steps = new ArrayList<>(links.size());
    for (ChainLink link : links) {
      indices.put(link, steps.size());
      Sighting seen = test.sightings == null ? Sighting.NONE : test.sightings.of(link);
      if (seen.watchpoint() != null) {
        watchpoints.put(steps.size(), seen.watchpoint());
      }
      steps.add(
          new Step(
              indices.getOrDefault(link.parent, -1),
              elements.location(link.line),
              Step.Dependence.valueOf(link.dependence.name()),
              link.detail,
              origin(link),
              new Observation("", seen.call(), seen.iteration())));
    }
    return steps;
  }

  /** A line of the test's own span that the test did not run belongs to a class initializer. */
  private String origin(ChainLink link) {
    int element = elements.indexOf(link.line);
    return link.origin.isEmpty() && element >= 0 && !hit.contains(element)
        ? "a class initializer"
        : link.origin;
  }
}
