package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.GeneratedMark;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The project's source files. Each is read when first asked for, and parsed only if need be. */
final class SourceTexts {
  private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}+");

  /** A line that ends its statement or heading, and has no comment and no literal text. */
  private static final Pattern PLAIN =
      Pattern.compile("(?!.*(?:[\"']|//|/\\*|\\*/)).*(?:[;}]|\\) ?\\{)\\s*");

  private final ProjectFiles files;
  private final Map<String, Boolean> generated = new HashMap<>();
  private final Map<String, List<String>> texts = new HashMap<>();
  private final Map<String, Set<String>> vocabularies = new HashMap<>();
  private final Map<String, Outline> outlines = new HashMap<>();

  SourceTexts(ProjectFiles files) {
    this.files = files;
  }

  String fileOf(ClassCode type) {
    return files.nameOf(type);
  }

  static String simpleName(String internalName) {
    return internalName.substring(
        Math.max(internalName.lastIndexOf('/'), internalName.lastIndexOf('$')) + 1);
  }

  static Set<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Empty if the source is unknown, as for all that follow. */
  String line(Location location) {
    return line(location.file(), location.line());
  }

  private String line(String file, int number) {
    List<String> lines = lines(file);
    return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
  }

  /** The wanted names among those of {@link Outline#namesAt}. */
  List<String> namesAt(Location at, Predicate<String> wanted) {
    // Parsing is dear. It decides only if a wanted word may be in a continuation, comment or
    // string.
    if (PLAIN.matcher(line(at)).matches()) {
      return words(line(at)).stream().filter(wanted).toList();
    }
    boolean near =
        IntStream.rangeClosed(at.line(), at.line() + JavaOutline.MAX_LINES)
            .anyMatch(number -> words(line(at.file(), number)).stream().anyMatch(wanted));
    return near
        ? outline(at.file()).namesAt(at.line()).stream().filter(wanted).toList()
        : List.of();
  }

  /**
   * The class that stands before a name where a statement first has it, or else in its import.
   * Empty if there is none.
   */
  String qualifierOf(String name, Location at) {
    Pattern use =
        Pattern.compile("(?:\\b(\\p{Lu}\\w*)\\s*\\.\\s*)?\\b" + Pattern.quote(name) + "\\b");
    Stream<String> statement =
        IntStream.rangeClosed(at.line(), at.line() + JavaOutline.MAX_LINES)
            .mapToObj(number -> line(at.file(), number))
            .filter(text -> use.matcher(text).find())
            .limit(1);
    Stream<String> imports = lines(at.file()).stream().filter(text -> text.startsWith("import "));
    return Stream.concat(statement, imports)
        .flatMap(text -> use.matcher(text).results())
        .map(found -> found.group(1))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("");
  }

  /** Whether a processor wrote the file. Its mark is gone from the class file. */
  boolean isGenerated(String file) {
    return generated.computeIfAbsent(file, key -> GeneratedMark.isIn(lines(file)));
  }

  private boolean mentions(String file, String word) {
    return vocabularies
        .computeIfAbsent(file, key -> words(String.join("\n", lines(file))))
        .contains(word);
  }

  Outline outline(String file) {
    return outlines.computeIfAbsent(
        file,
        key ->
            Optional.of(lines(file))
                .filter(lines -> file.endsWith(".java") && !lines.isEmpty())
                .flatMap(lines -> JavaOutline.of(String.join("\n", lines)))
                .orElseGet(() -> new TextOutline(lines(file))));
  }

  /**
   * Of the classes that declare a name, those that a file means: its own, or else those it names.
   */
  List<ClassCode> visibleFrom(String file, List<ClassCode> owners) {
    List<ClassCode> own = owners.stream().filter(owner -> fileOf(owner).equals(file)).toList();
    if (!own.isEmpty() || owners.size() < 2) {
      return own.isEmpty() ? owners : own;
    }
    return owners.stream().filter(owner -> mentions(file, simpleName(owner.name))).toList();
  }

  private List<String> lines(String file) {
    return texts.computeIfAbsent(file, this::read);
  }

  private List<String> read(String file) {
    try {
      SourceFile source = files.read(Set.of(file)).get(file);
      return source == null ? List.of() : source.text().lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
