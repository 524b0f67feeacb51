package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines that the hybrid ranks, by index: the result's elements, and then the declarations,
 * which run no instruction and are known only as near misses.
 */
public final class RankedLines {
  /** A comment, a literal, a word or an operator. Brackets and other punctuation are none. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|/\\*.*?(?:\\*/|$)|\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'"
              + "|\\p{javaJavaIdentifierPart}+|[-+*/%<>=!&|^]+");

  private final Result result;
  private final List<Element> lines;
  private final Map<Location, Integer> indices = new HashMap<>();
  private final Map<Integer, Integer> users = new HashMap<>();
  private final Map<Method, Integer> methodSizes = new HashMap<>();
  private final Map<String, List<String>> texts = new HashMap<>();

  public RankedLines(Result result) {
    this.result = result;
    lines = new ArrayList<>(result.elements());
    for (int line = 0; line < lines.size(); line++) {
      indices.put(element(line).location(), line);
      methodSizes.merge(element(line).distinctMethod(), 1, Integer::sum);
    }
    for (Row row : result.rows()) {
      for (NearMiss miss : row.failed() ? row.nearMisses() : List.<NearMiss>of()) {
        if (miss.kind() == NearMiss.Kind.DECLARATION) {
          declare(miss, row.chains());
        }
      }
    }
  }

  private void declare(NearMiss miss, List<Step> steps) {
    if (indices.putIfAbsent(miss.location(), lines.size()) == null) {
      Method member = new Method(classAt(miss.location()), miss.detail(), "");
      lines.add(new Element(miss.location(), member));
    }
    int line = Objects.requireNonNull(indices.get(miss.location()));
    for (int at = miss.step(); at >= 0 && at < steps.size(); at = steps.get(at).parent()) {
      Integer user = lineAt(steps.get(at).location());
      if (user != null && !isDeclaration(user) && isDeclaration(line)) {
        users.putIfAbsent(line, user);
      }
    }
  }

  /** The outermost class of the file's first element, or the file itself if it has none. */
  private String classAt(Location location) {
    return result.elements().stream()
        .filter(element -> element.file().equals(location.file()))
        .map(element -> element.method().className().replaceFirst("(?<=[^.$])\\$.*", ""))
        .findFirst()
        .orElse(location.file());
  }

  public List<Element> all() {
    return Collections.unmodifiableList(lines);
  }

  public int size() {
    return lines.size();
  }

  public Element element(int line) {
    return lines.get(line);
  }

  /** Null for test code and libraries. */
  public @Nullable Integer lineAt(Location location) {
    return indices.get(location);
  }

  public boolean isDeclaration(int line) {
    return line >= result.elements().size();
  }

  /** For a declaration, the element through which it reached a failure, if any; else the line. */
  public int userOf(int line) {
    return isDeclaration(line) ? users.getOrDefault(line, line) : line;
  }

  private boolean isWholeMethod(int line) {
    return methodSizes.getOrDefault(element(line).distinctMethod(), 0) == 1;
  }

  boolean hasText(int line) {
    int number = element(line).line();
    return number >= 1 && number <= textOf(element(line).file()).size();
  }

  /** Empty if the result lacks the text. */
  String text(Location location) {
    List<String> text = textOf(location.file());
    int index = location.line() - 1;
    return index >= 0 && index < text.size() ? text.get(index) : "";
  }

  /** Without comments. Empty if the result lacks the text. */
  List<String> tokens(int line) {
    return tokens(text(element(line).location()));
  }

  private static List<String> tokens(String text) {
    return TOKEN
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(token -> !token.startsWith("//") && !token.startsWith("/*"))
        .toList();
  }

  /** The tokens without the heading of a method or a record that stands on the same line. */
  List<String> code(int line) {
    String text = text(element(line).location());
    int body = isWholeMethod(line) ? text.replace(") {", "){").indexOf("){") : -1;
    return tokens(body < 0 || text.contains("->") ? text : text.substring(body));
  }

  List<String> textOf(String file) {
    return texts.computeIfAbsent(
        file,
        unread -> {
          SourceFile source = result.sources().get(file);
          return source == null ? List.of() : source.text().lines().toList();
        });
  }
}
