package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Searches source files line by line, reading each when first asked for. */
final class SourceTexts {
  /** A text block, a string, a character or a comment. */
  private static final Pattern NO_CODE =
      Pattern.compile(
          "(?s)\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'\\\\?.'|//[^\\n]*|/\\*.*?\\*/");

  /** A statement is followed over at most so many lines. */
  private static final int MAX_LINES = 8;

  private final ProjectFiles files;
  private final Map<String, Text> texts = new HashMap<>();
  private final Map<List<String>, List<Integer>> matches = new HashMap<>();

  /** {@code code} has the lines without their comments and literal text. */
  private record Text(List<String> lines, List<String> code) {}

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

  /** Empty if the source is unknown, as for all that follow. */
  String line(Location location) {
    return at(text(location.file()).lines(), location.line());
  }

  String codeOf(Location location) {
    return at(text(location.file()).code(), location.line());
  }

  private static String at(List<String> lines, int number) {
    return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
  }

  /**
   * The code from a line to the end of its statement, since a continuation may have no instruction.
   */
  String statement(Location start) {
    List<String> code = text(start.file()).code();
    StringBuilder text = new StringBuilder(codeOf(start));
    int last = start.file().endsWith(".java") ? start.line() + MAX_LINES : start.line();
    for (int line = start.line();
        line < last && !at(code, line).matches("(.*[;{}])?\\s*");
        line++) {
      text.append('\n').append(at(code, line + 1));
    }
    return text.toString();
  }

  /** The numbers of the lines whose code has a match. */
  List<Integer> lines(String file, String regex) {
    return matches.computeIfAbsent(
        List.of(file, regex),
        key -> {
          Pattern pattern = Pattern.compile(regex);
          List<String> code = text(file).code();
          return IntStream.rangeClosed(1, code.size())
              .filter(line -> pattern.matcher(at(code, line)).find())
              .boxed()
              .toList();
        });
  }

  Optional<Location> find(String file, String regex) {
    return lines(file, regex).stream().findFirst().map(line -> new Location(file, line));
  }

  /**
   * Of the classes that declare a name, those that a file means: its own, or else those it names.
   */
  List<ClassCode> visibleFrom(String file, List<ClassCode> owners) {
    List<ClassCode> own = owners.stream().filter(owner -> fileOf(owner).equals(file)).toList();
    if (!own.isEmpty() || owners.size() < 2) {
      return own.isEmpty() ? owners : own;
    }
    return owners.stream()
        .filter(
            owner -> find(file, "\\b" + Pattern.quote(simpleName(owner.name)) + "\\b").isPresent())
        .toList();
  }

  private Text text(String file) {
    return texts.computeIfAbsent(file, this::read);
  }

  private Text read(String file) {
    try {
      SourceFile source = files.read(Set.of(file)).get(file);
      String text = source == null ? "" : source.text();
      String code =
          NO_CODE.matcher(text).replaceAll(found -> found.group().replaceAll("[^\\r\\n]", ""));
      return new Text(text.lines().toList(), code.lines().toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
