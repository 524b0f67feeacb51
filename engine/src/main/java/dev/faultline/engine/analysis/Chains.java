package dev.faultline.engine.analysis;

import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Flattens a failed test's shortest chains into a tree in which parents come first. */
final class Chains {
  /** The link behind each step. */
  final List<ChainLink> links = new ArrayList<>();

  private final Elements elements;

  Chains(Elements elements, SlicedTest test) {
    this.elements = elements;
    List<ChainLink> ends = new ArrayList<>(test.chains.values());
    ends.sort(
        Comparator.comparing((ChainLink end) -> elements.location(end.line))
            .thenComparing(end -> elements.location(end.check)));
    Set<ChainLink> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (ChainLink end : ends) {
      for (ChainLink link = end; link != null && seen.add(link); link = link.parent) {
        links.add(link);
      }
    }
    links.sort(
        Comparator.<ChainLink>comparingLong(link -> link.cost)
            .thenComparing(link -> !link.origin.isEmpty()));
  }

  /** {@code hit} is the test's. */
  List<Step> steps(ElementSet hit) {
    IdentityHashMap<ChainLink, Integer> indices = new IdentityHashMap<>(links.size());
    List<Step> steps = new ArrayList<>(links.size());
    for (ChainLink link : links) {
      indices.put(link, steps.size());
      steps.add(
          new Step(
              indices.getOrDefault(link.parent, -1),
              elements.location(link.line),
              link.dependence,
              link.detail,
              origin(link, hit),
              Observation.NONE));
    }
    return steps;
  }

  /** A line of the test's own span that the test did not run belongs to a class initializer. */
  private String origin(ChainLink link, ElementSet hit) {
    int element = elements.indexOf(link.line);
    return link.origin.isEmpty() && element >= 0 && !hit.contains(element)
        ? "a class initializer"
        : link.origin;
  }
}
