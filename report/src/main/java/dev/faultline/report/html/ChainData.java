package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.diagnosis.ChainBuilder;
import dev.faultline.sbfl.diagnosis.ChainStep;
import dev.faultline.sbfl.diagnosis.ChainTree;
import dev.faultline.sbfl.diagnosis.ChainTree.Link;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** One failure's chains to all its lines, as a tree in which chains share their first steps. */
final class ChainData {
  private record Node(int parent, ChainStep step) {}

  /** A line, and the number of the check from which a chain leads to it; 0 if that is unknown. */
  private record Target(Location line, int check) {}

  private final Map<Node, Integer> nodes = new LinkedHashMap<>();
  private final IdentityHashMap<Link, Integer> numbers = new IdentityHashMap<>();
  private final Map<Target, Integer> ends = new LinkedHashMap<>();
  private final Map<String, Integer> words = new LinkedHashMap<>();

  /** The first chain to a line is the shortest from any check. */
  ChainData(Row test, ChainBuilder builder, ProgramData program) {
    ChainTree tree = builder.tree(test);
    Map<Location, Integer> failed = new HashMap<>();
    for (int i = 0; i < test.criteria().size(); i++) {
      if (!test.criteria().get(i).held()) {
        failed.putIfAbsent(test.criteria().get(i).location(), i + 1);
      }
    }
    int[] checks = new int[test.chains().size()];
    for (int i = 0; i < checks.length; i++) {
      int index = i;
      Step step = test.chains().get(i);
      checks[i] =
          step.parent() < 0 ? failed.getOrDefault(step.location(), 0) : checks[step.parent()];
      if (program.hasFile(step.location().file())) {
        ends.computeIfAbsent(
            new Target(step.location(), checks[i]), first -> add(tree.endingAt(index, null)));
      }
    }
    for (NearMiss miss : test.nearMisses()) {
      // One that sits beside no step follows the failure itself.
      int beside = checks.length == 0 ? -1 : Math.max(0, miss.step());
      ends.computeIfAbsent(
          new Target(miss.location(), beside < 0 ? 0 : checks[beside]),
          first -> add(tree.endingAt(beside, miss)));
    }
  }

  /** Gives the chain's links their nodes, and returns that of the last. */
  private int add(Link last) {
    Deque<Link> unnumbered = new ArrayDeque<>();
    Link known = last;
    for (; known != null && !numbers.containsKey(known); known = known.previous) {
      unnumbered.push(known);
    }
    int at = numbers.getOrDefault(known, -1);
    for (Link link : unnumbered) {
      at = nodes.computeIfAbsent(new Node(at, link.step), unseen -> nodes.size());
      numbers.put(link, at);
    }
    return at;
  }

  /**
   * The steps, those that end a chain, the check of each such chain, and the words that steps name
   * by position.
   */
  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeArrayFieldStart("steps");
    for (Node node : nodes.keySet()) {
      ChainStep step = node.step();
      int[] fields = {
        node.parent(),
        number(step.location().file()),
        step.location().line(),
        number(step.label()),
        number(step.variable()),
        number(step.observation().value()),
        number(step.observation().occurrence()),
        step.potential() ? 1 : 0,
        step.folded(),
        step.observation().execution()
      };
      json.writeArray(fields, 0, fields.length);
    }
    json.writeEndArray();
    json.writeObjectField("ends", ends.values());
    json.writeObjectField("checks", ends.keySet().stream().map(Target::check).toList());
    json.writeObjectField("words", words.keySet());
    json.writeEndObject();
  }

  private int number(String word) {
    return words.computeIfAbsent(word, unseen -> words.size());
  }
}
