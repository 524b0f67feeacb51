package dev.faultline.slicer.snippet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.Extent;
import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.result.SlicedTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The sets of a snippet's last test, as numbers of the code's lines. A comment such as {@code //
 * in} claims a place for its line, in the words of the conformance cases.
 */
public final class SlicedSnippet {
  private static final Map<String, Set<String>> MARKERS =
      Map.of(
          "in", Set.of("slice"),
          "relevant", Set.of("relevant"),
          "kept", Set.of("slice", "relevant", "inherited"),
          "out", Set.of("relevant", "hit"),
          "irrelevant", Set.of("hit"),
          "inherited", Set.of("inherited"),
          "absent", Set.of("none"));

  public final SlicedTest test;
  public final Lines lines;
  public final Execution execution;
  private final List<String> code;

  SlicedSnippet(String code, TracedRun run) {
    this.code = code.lines().toList();
    this.lines = run.lines;
    this.test = run.slicer.tests().get(run.slicer.tests().size() - 1);
    this.execution = run.executions.get(run.executions.size() - 1);
  }

  SlicedSnippet check(boolean fails) {
    assertThat(test.failed()).as("whether the test failed: %s", test.failure).isEqualTo(fails);
    List<String> wrong = new ArrayList<>();
    int claims = 0;
    for (int line = 1; line <= code.size(); line++) {
      String[] parts = code.get(line - 1).split("// ");
      Set<String> allowed = parts.length == 1 ? null : MARKERS.get(parts[1].strip());
      claims += parts.length - 1;
      if (allowed != null && !allowed.contains(place(line))) {
        wrong.add(code.get(line - 1).strip() + " is in: " + place(line));
      }
    }
    assertThat(claims).as("comments in the code").isPositive();
    assertThat(wrong).isEmpty();
    return this;
  }

  public SlicedSnippet isComplete() {
    assertThat(test.gap()).isNull();
    return this;
  }

  public SlicedSnippet lacks(Gap gap) {
    assertThat(test.gap()).isEqualTo(gap);
    return this;
  }

  /** Checks that the near misses are the lines with this comment, and no others. */
  public SlicedSnippet hasNearMisses(String comment) {
    assertThat(test.nearMisses)
        .extracting(miss -> lines.get(miss.line()).number())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.rangeClosed(1, code.size())
                .filter(line -> code.get(line - 1).endsWith("// " + comment))
                .boxed()
                .toList());
    return this;
  }

  /** The last link of the chain from the failure to a line of the code. */
  public ChainLink chainTo(int line) {
    int id = lines.id(new Lines.Line("snippet/Code.java", line, true));
    return test.chains.values().stream().filter(link -> link.line == id).findFirst().orElseThrow();
  }

  /** The smallest of the test's sets that holds a line of the code. */
  public String place(int line) {
    int id = lines.id(new Lines.Line("snippet/Code.java", line, true));
    boolean relevant =
        test.criteria.stream()
            .anyMatch(c -> c.relevant.contains(id) || c.earlierRelevant.contains(id));
    if (!test.hit.contains(id)) {
      return relevant ? "inherited" : "none";
    }
    if (test.extent() == Extent.UNKNOWN
        || test.criteria.stream()
            .anyMatch(c -> c.slice.contains(id) || c.earlierSlice.contains(id))) {
      return "slice";
    }
    return relevant || test.extent() == Extent.TAIL_ONLY ? "relevant" : "hit";
  }
}
