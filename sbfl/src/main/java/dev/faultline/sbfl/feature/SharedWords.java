package dev.faultline.sbfl.feature;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Whether the line's names have a word of the failing test's method, as {@code quantity} in {@code
 * rejectsHugeQuantity}. A word that many of the test's lines have says little.
 */
final class SharedWords implements Feature {
  @Override
  public String name() {
    return "test-name.words";
  }

  @Override
  public double[] measure(FailureSet failures) {
    Map<Integer, Set<String>> words = new HashMap<>();
    IntFunction<Set<String>> wordsOf =
        line -> words.computeIfAbsent(line, key -> wordsAt(failures.candidates(), key));
    Map<Failure, Map<String, Integer>> counts = new HashMap<>();
    double trust = failures.trustInGuesses();
    return failures.mean(
        (failure, line) -> {
          Map<String, Integer> lines = counts.computeIfAbsent(failure, key -> count(key, wordsOf));
          return wordsOf.apply(line).stream()
              .filter(lines::containsKey)
              .mapToDouble(word -> trust * Math.min(1, 2 / Math.sqrt(lines.getOrDefault(word, 1))))
              .max()
              .orElse(0);
        });
  }

  /** The line's own method is another feature's business. */
  private static Set<String> wordsAt(RankedLines lines, int line) {
    Set<String> words = new HashSet<>(TestWords.words(String.join(" ", lines.code(line))));
    words.removeAll(TestWords.words(lines.element(line).method().name()));
    return words;
  }

  /** For each word of the test's method, how many of the lines that it reached have it. */
  private static Map<String, Integer> count(Failure failure, IntFunction<Set<String>> wordsOf) {
    Map<String, Integer> lines = new HashMap<>();
    failure
        .reached()
        .forEach(
            line ->
                wordsOf.apply(line).stream()
                    .filter(failure.name()::hasInMethod)
                    .forEach(word -> lines.merge(word, 1, Integer::sum)));
    return lines;
  }

  @Override
  public String high() {
    return "it has a word of a failing test's name";
  }
}
