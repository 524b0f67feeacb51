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

  private final ProjectFiles files;
  private final Map<String, List<String>> code = new HashMap<>();

  SourceTexts(ProjectFiles files) {
    this.files = files;
  }

  String fileOf(ClassCode type) {
    return files.nameOf(type);
  }

  /** A file's lines without comments and literal text; empty if there is no such file. */
  List<String> code(String file) {
    return code.computeIfAbsent(file, this::read);
  }

  /** The first line whose code has a match. */
  Optional<Location> find(String file, String regex) {
    Pattern pattern = Pattern.compile(regex);
    List<String> lines = code(file);
    return IntStream.range(0, lines.size())
        .filter(i -> pattern.matcher(lines.get(i)).find())
        .mapToObj(i -> new Location(file, i + 1))
        .findFirst();
  }

  private List<String> read(String file) {
    try {
      SourceFile source = files.read(Set.of(file)).get(file);
      String text = source == null ? "" : source.text();
      return NO_CODE
          .matcher(text)
          .replaceAll(found -> found.group().replaceAll("[^\\r\\n]", ""))
          .lines()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
