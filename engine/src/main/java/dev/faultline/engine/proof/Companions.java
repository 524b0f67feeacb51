package dev.faultline.engine.proof;

import dev.faultline.engine.proof.scratch.CompileError;
import dev.faultline.spectra.Hunk;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows a compiler's error to the hunk that would mend it. */
final class Companions {
  private static final Pattern SYMBOL =
      Pattern.compile(
          "(?:symbol:\\s+\\w+|\\b(?:method|constructor|variable|found for|reference to|reference:?))"
              + "\\s+'?(?:<.*?>)?([\\w$]+)|([\\w$]+)(?:\\([^)]*\\))? (?:has \\w+ access|in [\\w.]+ cannot)");

  /** What the lines of a hunk tell, worked out once. */
  private record Words(Set<String> declared, Set<String> changed, String type, int imbalance) {}

  private final List<Hunk> hunks;
  private final Map<Hunk, Words> words = new HashMap<>();

  Companions(List<Hunk> hunks) {
    this.hunks = hunks;
  }

  /**
   * The hunk whose reversal, or else whose return, is likeliest to mend the error.
   *
   * @param line the text of the line that it is about
   * @param allowed which hunks may be the answer
   */
  Optional<Hunk> blame(
      CompileError error, String line, Set<Hunk> reverted, Predicate<Hunk> allowed) {
    Map<Hunk, Integer> distances = distances(error, reverted);
    Set<String> symbols =
        SYMBOL
            .matcher(error.message())
            .results()
            .map(at -> at.group(at.group(1) != null ? 1 : 2))
            .collect(Collectors.toSet());
    Set<String> named = Set.copyOf(HunkText.names(error.message()));
    Set<String> onLine = Set.copyOf(HunkText.names(line));
    boolean unbalanced =
        distances.keySet().stream()
                .filter(reverted::contains)
                .mapToInt(hunk -> wordsOf(hunk).imbalance())
                .sum()
            != 0;
    Map<Hunk, Double> scores = new HashMap<>();
    for (Hunk hunk : hunks.stream().filter(allowed).toList()) {
      Words own = wordsOf(hunk);
      Integer distance = distances.get(hunk);
      boolean near = distance != null || named.contains(own.type());
      double score =
          (distance != null && unbalanced && own.imbalance() != 0 ? 1000 : 0)
              + (distance != null && distance == 0 ? 200 : 0)
              + (hunk.kind() == Hunk.Kind.MOVED && near ? 30 : 0)
              + (meet(own.declared(), symbols) ? near ? 100 : 40 : 0)
              + (meet(own.declared(), onLine) ? near ? 20 : 6 : 0)
              + (meet(own.changed(), symbols) && near ? 10 : 0)
              + (meet(own.changed(), onLine) && near ? 3 : 0)
              + (near ? 2 : 0)
              + (distance == null ? 0 : 1.0 / (1 + distance));
      if (score > 0) {
        scores.put(hunk, score);
      }
    }
    return hunks.stream().filter(scores::containsKey).max(Comparator.comparing(scores::get));
  }

  /** For each hunk of the error's file, how many lines from the error it is in that version. */
  private Map<Hunk, Integer> distances(CompileError error, Set<Hunk> reverted) {
    Map<Hunk, Integer> distances = new HashMap<>();
    int shift = 0;
    for (Hunk hunk : hunks) {
      if (hunk.path().equals(error.path()) || hunk.oldPath().equals(error.path())) {
        int count = (reverted.contains(hunk) ? hunk.removed() : hunk.added()).count();
        int first = hunk.added().after() + shift + 1;
        distances.put(
            hunk,
            Math.max(
                count == 0 ? 1 : 0,
                Math.max(first - error.line(), error.line() - (first + count - 1))));
        shift += count - hunk.added().count();
      }
    }
    return distances;
  }

  private Words wordsOf(Hunk hunk) {
    return words.computeIfAbsent(
        hunk,
        unread -> {
          Set<String> added = HunkText.names(hunk.added());
          Set<String> removed = HunkText.names(hunk.removed());
          Set<String> declared = new HashSet<>(HunkText.declared(hunk.added()));
          declared.addAll(HunkText.declared(hunk.removed()));
          return new Words(
              declared,
              Stream.concat(added.stream(), removed.stream())
                  .filter(name -> added.contains(name) != removed.contains(name))
                  .collect(Collectors.toSet()),
              hunk.path().replaceAll(".*/|\\.\\w+$", ""),
              HunkText.imbalance(hunk));
        });
  }

  private static boolean meet(Set<String> some, Set<String> others) {
    return others.stream().anyMatch(some::contains);
  }
}
