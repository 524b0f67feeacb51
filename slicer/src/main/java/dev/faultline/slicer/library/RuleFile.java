package dev.faultline.slicer.library;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads a table that ships with the slicer. An indented line continues the one before. */
final class RuleFile {
  private RuleFile() {}

  static List<String> read(String resource) {
    try (InputStream in = Objects.requireNonNull(RuleFile.class.getResourceAsStream(resource))) {
      List<String> entries = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList()) {
        if (line.startsWith(" ")) {
          entries.set(entries.size() - 1, entries.get(entries.size() - 1) + " " + line.trim());
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          entries.add(line);
        }
      }
      return entries;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> words(String text) {
    return List.of(text.trim().split(" "));
  }
}
