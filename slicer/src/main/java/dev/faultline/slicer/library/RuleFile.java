package dev.faultline.slicer.library;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;

/** Reads a table of rules. An indented line continues the one before. */
final class RuleFile {
  private RuleFile() {}

  /** One of the tables that ship with the slicer. */
  static List<String> read(String resource) {
    try (InputStream in = Objects.requireNonNull(RuleFile.class.getResourceAsStream(resource))) {
      return entries(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> entries(String text) {
    List<String> entries = new ArrayList<>();
    for (String line : text.lines().toList()) {
      String entry = String.join(" ", words(line));
      if (entry.isEmpty() || entry.startsWith("#")) {
        continue;
      }
      if (Character.isWhitespace(line.charAt(0)) && !entries.isEmpty()) {
        entry = entries.remove(entries.size() - 1) + " " + entry;
      }
      entries.add(entry);
    }
    return entries;
  }

  static List<String> words(String text) {
    return Collections.list(new StringTokenizer(text)).stream().map(String.class::cast).toList();
  }
}
