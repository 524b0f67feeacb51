package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** The words of each suspect, weighted by their inverse document frequency among the suspects. */
final class Vocabulary {
  /** Enough to tell words apart, and few enough for {@code parse} to match {@code parser}. */
  private static final int STEM = 5;

  /** The parts of camelCase and snake_case, with a run of capitals as one. */
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{Lo}+");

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
      stems.addAll(known.computeIfAbsent(fileName(element), Vocabulary::stems));
      stemsByLine.put(line, stems);
      stems.forEach(stem -> lineCounts.merge(stem, 1, Integer::sum));
    }
  }

  /** Without folders and extension. */
  private static String fileName(Element line) {
    return line.file().substring(line.file().lastIndexOf('/') + 1).split("\\.", 2)[0];
  }

  /** Of a test's class and method, which tend to be named after what they test. */
  static Set<String> stemsOfTest(String id) {
    return stems(id.substring(id.split("#", 2)[0].lastIndexOf('.') + 1));
  }

  /** Of a name or a literal. Words as short as {@code of}, and Java's own, are in any text. */
  static Set<String> stems(String token) {
    return SourceVersion.isKeyword(token)
        ? Set.of()
        : WORD.matcher(token)
            .results()
            .map(word -> word.group().toLowerCase(Locale.ROOT))
            .filter(word -> word.length() > 2 && !word.equals("test"))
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
