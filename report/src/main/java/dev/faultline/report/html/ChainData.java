package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainStep;
import dev.faultline.sbfl.diagnosis.ShortestChains;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One failure's chains to all its lines, as a tree in which chains share their first steps. */
final class ChainData {
  private record Node(int parent, ChainStep step) {}

  private final Map<Node, Integer> nodes = new LinkedHashMap<>();
  private final List<Integer> ends = new ArrayList<>();
  private final Map<String, Integer> words = new LinkedHashMap<>();

  ChainData(Row test, ShortestChains chains) {
    Stream.concat(
            test.chains().stream().map(Step::location),
            test.nearMisses().stream().map(NearMiss::location))
        .distinct()
        .forEach(line -> chains.to(line).ifPresent(this::add));
  }

  private void add(Chain chain) {
    int at = -1;
    for (ChainStep step : chain.steps()) {
      at = nodes.computeIfAbsent(new Node(at, step), unseen -> nodes.size());
    }
    ends.add(at);
  }

  /** The steps, those that end a chain, and the words that steps name by position. */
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
        step.folded()
      };
      json.writeArray(fields, 0, fields.length);
    }
    json.writeEndArray();
    json.writeObjectField("ends", ends);
    json.writeObjectField("words", words.keySet());
    json.writeEndObject();
  }

  private int number(String word) {
    return words.computeIfAbsent(word, unseen -> words.size());
  }
}
