package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** The words of each suspect, weighted by their inverse document frequency among the suspects. */
final class Vocabulary {
  /** Enough to tell words apart, and few enough for {@code parse} to match {@code parser}. */
  private static final int STEM = 5;

  private final Map<Integer, Set<String>> stemsByLine = new HashMap<>();
  private final Map<String, Integer> lineCounts = new HashMap<>();

  Vocabulary(RankedLines lines, int[] suspects) {
    Map<String, Set<String>> known = new HashMap<>();
    for (int line : suspects) {
      Element element = lines.element(line);
      Set<String> stems = new HashSet<>();
      lines
          .tokens(line)
          .forEach(token -> stems.addAll(known.computeIfAbsent(token, Vocabulary::stems)));
      stems.addAll(known.computeIfAbsent(element.method().name(), Vocabulary::stems));
      stems.addAll(known.computeIfAbsent(TestWords.fileName(element), Vocabulary::stems));
      stemsByLine.put(line, stems);
      stems.forEach(stem -> lineCounts.merge(stem, 1, Integer::sum));
    }
  }

  /** Of a name or a literal. Words as short as {@code of}, and Java's own, are in any text. */
  static Set<String> stems(String token) {
    return SourceVersion.isKeyword(token)
        ? Set.of()
        : TestWords.words(token).stream()
            .filter(word -> word.length() > 2)
            .map(word -> word.substring(0, Math.min(STEM, word.length())))
            .collect(Collectors.toSet());
  }

  /** Nearly 1 for each shared stem that no other suspect has, and 0 for one that all have. */
  double overlap(int line, Set<String> stems) {
    double suspects = stemsByLine.size();
    double sum = 0;
    for (String stem : stemsByLine.getOrDefault(line, Set.of())) {
      sum += stems.contains(stem) ? Math.log(suspects / lineCounts.getOrDefault(stem, 1)) : 0;
    }
    return sum / Math.log(suspects + 1);
  }
}
