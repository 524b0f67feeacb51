package dev.faultline.sbfl;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the production lines look like. Lines are indices of the result's elements. */
final class Code {
  /** A comment, a literal, a word or an operator. Brackets and other punctuation are none. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|/\\*.*?(?:\\*/|$)|\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'"
              + "|\\p{javaJavaIdentifierPart}+|[-+*/%<>=!&|^]+");

  private final Result result;
  private final Map<Location, Integer> indices = new HashMap<>();
  private final Map<Method, Integer> methodSizes = new HashMap<>();
  private final Map<String, List<String>> texts = new HashMap<>();

  Code(Result result) {
    this.result = result;
    for (int line = 0; line < result.elements().size(); line++) {
      indices.put(element(line).location(), line);
      methodSizes.merge(element(line).method(), 1, Integer::sum);
    }
  }

  Element element(int line) {
    return result.elements().get(line);
  }

  /** Null for test code and libraries. */
  @Nullable Integer lineAt(Location location) {
    return indices.get(location);
  }

  boolean isWholeMethod(int line) {
    return methodSizes.getOrDefault(element(line).method(), 0) == 1;
  }

  boolean hasText(int line) {
    int number = element(line).line();
    return number >= 1 && number <= textAround(line).size();
  }

  /** Without comments. Empty if the result lacks the text. */
  List<String> tokens(int line) {
    String text = hasText(line) ? textAround(line).get(element(line).line() - 1) : "";
    return TOKEN
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(token -> !token.startsWith("//") && !token.startsWith("/*"))
        .toList();
  }

  private List<String> textAround(int line) {
    return texts.computeIfAbsent(
        element(line).file(),
        file -> {
          SourceFile source = result.sources().get(file);
          return source == null ? List.of() : source.text().lines().toList();
        });
  }
}
