package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Method;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tests tend to be named after what they test: {@code CircleTest#areaOfUnitCircle}. */
final class TestWords {
  /** The parts of camelCase and snake_case, with a run of capitals as one. */
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{Lo}+");

  private final Set<String> classWords;
  private final Set<String> methodWords;
  private final Set<String> stems;
  private final Map<Method, Integer> matches = new HashMap<>();

  TestWords(String id) {
    int hash = id.indexOf('#');
    String className = hash < 0 ? id : id.substring(0, hash);
    classWords = words(className.substring(className.lastIndexOf('.') + 1));
    methodWords = words(hash < 0 ? "" : id.substring(hash));
    stems = Vocabulary.stems(id.substring(className.lastIndexOf('.') + 1));
  }

  /** One if the test's class names the line's file, and one more if its method names the line's. */
  int matches(Element line) {
    return matches.computeIfAbsent(
        line.method(),
        method -> {
          String name = method.name().equals("<init>") ? "constructor" : method.name();
          return match(classWords, fileName(line)) + match(methodWords, name);
        });
  }

  private static int match(Set<String> test, String name) {
    Set<String> words = words(name);
    return !words.isEmpty() && test.containsAll(words) ? 1 : 0;
  }

  /** Without folders and extension. */
  static String fileName(Element line) {
    return line.file().substring(line.file().lastIndexOf('/') + 1).split("\\.", 2)[0];
  }

  /** The {@link Vocabulary#stems} of the class and the method. */
  Set<String> stems() {
    return stems;
  }

  static Set<String> words(String name) {
    return WORD.matcher(name)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .filter(word -> !word.equals("test"))
        .collect(Collectors.toSet());
  }
}
