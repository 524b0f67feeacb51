package dev.faultline.report.export;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainStep;
import dev.faultline.spectra.Location;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The chains from the failures to the top suspects as one graph. An arrow means "depends on". */
final class DotGraph {
  private static final int WIDTH = 120;

  private final TopSuspects findings;
  private final Map<Location, Integer> nodes = new LinkedHashMap<>();
  private final Map<Location, Suspect> suspects = new HashMap<>();
  private final Map<String, Integer> tests = new LinkedHashMap<>();
  private final Set<String> edges = new LinkedHashSet<>();

  private DotGraph(TopSuspects findings) {
    this.findings = findings;
    for (Suspect suspect : findings.suspects) {
      suspects.put(suspect.location(), suspect);
      number(suspect.location(), nodes);
      findings.chainTo(suspect).ifPresent(this::add);
    }
  }

  static void write(TopSuspects findings, Writer out) throws IOException {
    new DotGraph(findings).write(out);
  }

  private void add(Chain chain) {
    String from = "test" + number(chain.test().id(), tests);
    for (ChainStep step : chain.steps()) {
      String to = "line" + number(step.location(), nodes);
      edges.add(
          from
              + " -> "
              + to
              + " [label="
              + label(step.label())
              + (step.potential() ? ", style=dashed]" : "]"));
      from = to;
    }
  }

  private void write(Writer out) throws IOException {
    out.write("digraph dependences {\n");
    out.write("  node [shape=box, fontname=monospace, fontsize=10];\n");
    out.write("  edge [fontname=\"sans-serif\", fontsize=9];\n");
    for (Map.Entry<String, Integer> test : tests.entrySet()) {
      out.write(
          "  test"
              + test.getValue()
              + " [label="
              + label(test.getKey())
              + ", style=\"rounded,bold\", color=\"#b2182b\"];\n");
    }
    for (Map.Entry<Location, Integer> node : nodes.entrySet()) {
      out.write("  line" + node.getValue() + " [" + attributes(node.getKey()) + "];\n");
    }
    for (String edge : edges) {
      out.write("  " + edge + ";\n");
    }
    out.write("}\n");
  }

  private String attributes(Location line) {
    Suspect suspect = suspects.get(line);
    String source = findings.sources.text(line);
    if (suspect == null) {
      return "label=" + label(line.toString(), source);
    }
    return "label="
        + label(line.toString(), source, "rank " + Numbers.rank(suspect.rank()))
        + ", style=filled, fillcolor=\""
        + (suspect.best() == 1 ? "#fdb863" : "#fee8c8")
        + "\"";
  }

  private static <T> int number(T key, Map<T, Integer> numbers) {
    numbers.putIfAbsent(key, numbers.size());
    return numbers.getOrDefault(key, 0);
  }

  /** Graphviz reads backslash codes and HTML entities in a quoted label. */
  private static String label(String... lines) {
    return Arrays.stream(lines)
        .filter(line -> !line.isEmpty())
        .map(
            line ->
                PlainText.line(line, WIDTH)
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;")
                    + "\\l")
        .collect(Collectors.joining("", "\"", "\""));
  }
}
