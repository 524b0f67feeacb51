package dev.faultline.engine.analysis;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The outline of a file in Kotlin, Groovy or Scala, as far as its single lines show it. */
final class TextOutline implements Outline {
  private static final Pattern NO_CODE =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\$])*+\"|//.*|^\\s*+/?\\*.*");
  private static final Pattern ANNOTATION = Pattern.compile("@(?:[\\w.:]*[.:])?(\\w+)");

  private final List<String> lines;
  private final List<String> code;

  TextOutline(List<String> lines) {
    this.lines = lines;
    code = lines.stream().map(line -> NO_CODE.matcher(line).replaceAll("")).toList();
  }

  private Stream<Integer> linesWith(String regex) {
    Pattern pattern = Pattern.compile(regex);
    return IntStream.rangeClosed(1, code.size())
        .filter(line -> pattern.matcher(code.get(line - 1)).find())
        .boxed();
  }

  @Override
  public Set<String> namesAt(int line) {
    return line < 1 || line > code.size() ? Set.of() : SourceTexts.words(code.get(line - 1));
  }

  @Override
  public Optional<Integer> lineOfField(String owner, String name) {
    return linesWith("[\\w>\\]]\\s+" + Pattern.quote(name) + "\\s*([;=,):]|$)").findFirst();
  }

  @Override
  public Optional<Integer> lineOfType(String name) {
    return linesWith("(class|interface|object|trait|enum)\\s+" + Pattern.quote(name) + "\\b")
        .findFirst();
  }

  /** Of each name, the one nearest to the member's name. It may be another member's. */
  @Override
  public List<Annotation> annotationsOf(Member member) {
    Optional<Integer> heading =
        member.method()
            ? linesWith("(?<![.\\w])" + Pattern.quote(member.name()) + "\\s*\\(")
                .filter(line -> member.firstLine() == 0 || line <= member.firstLine())
                .reduce((earlier, later) -> member.firstLine() == 0 ? earlier : later)
            : lineOfField(member.owner(), member.name());
    if (heading.isEmpty()) {
      return List.of();
    }
    Set<String> seen = new HashSet<>();
    return IntStream.rangeClosed(
            1, Math.min(code.size(), Math.max(heading.get(), member.firstLine())))
        .boxed()
        .sorted(Comparator.comparingInt(line -> Math.abs(line - heading.get())))
        .flatMap(
            line ->
                ANNOTATION
                    .matcher(code.get(line - 1))
                    .results()
                    .map(found -> new Annotation(found.group(1), line, lines.get(line - 1))))
        .filter(annotation -> seen.add(annotation.name()))
        .toList();
  }
}
