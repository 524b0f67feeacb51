package dev.faultline.engine.analysis;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.importer.TextFile;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The keys of an application's {@code application.properties} or {@code .yml}, with their lines.
 */
final class ConfigurationKeys {
  private static final Pattern ENTRY = Pattern.compile("(\\s*)([\\w.\\[\\]-]+)\\s*[=:](.*)");
  private static final Pattern KEY = Pattern.compile("(?<=\\$\\{|\")[\\w.\\[\\]-]+(?=[}:\"])");

  private final Map<String, SourceFile> files = new HashMap<>();
  private final Map<String, List<Declaration>> byKey = new HashMap<>();

  private record Parent(int indent, String path) {}

  ConfigurationKeys(Subject subject) {
    for (Path folder : subject.sources()) {
      Path resources = folder.resolveSibling("resources");
      try (Stream<Path> listed =
          Files.isDirectory(resources) ? Files.list(resources) : Stream.empty()) {
        for (Path file : listed.sorted().toList()) {
          if (file.getFileName().toString().matches("application(-\\w+)?\\.(properties|ya?ml)")) {
            String path = new WorkTree(subject.projectDir()).pathOf(file);
            add(new SourceFile(path, TextFile.read(file), path));
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void add(SourceFile file) {
    if (files.putIfAbsent(file.path(), file) != null) {
      return;
    }
    Deque<Parent> parents = new ArrayDeque<>();
    List<String> lines = file.text().lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher entry = ENTRY.matcher(lines.get(i));
      if (entry.matches()) {
        int indent = entry.group(1).length();
        while (!parents.isEmpty() && parents.peek().indent() >= indent) {
          parents.pop();
        }
        String key = (parents.isEmpty() ? "" : parents.peek().path() + ".") + entry.group(2);
        if (entry.group(3).isBlank()) {
          parents.push(new Parent(indent, key));
        } else {
          byKey
              .computeIfAbsent(relaxed(key), unseen -> new ArrayList<>())
              .add(new Declaration(new Location(file.path(), i + 1), key));
        }
      }
    }
  }

  /** Spring takes {@code max-size}, {@code max_size} and {@code maxSize} for the same. */
  private static String relaxed(String key) {
    return key.replaceAll("[_-]", "").toLowerCase(Locale.ROOT);
  }

  /** The keys that a line of source has as a placeholder, or as a whole string. */
  Stream<Declaration> namedIn(String line) {
    return byKey.isEmpty()
        ? Stream.empty()
        : KEY.matcher(line)
            .results()
            .flatMap(key -> byKey.getOrDefault(relaxed(key.group()), List.of()).stream());
  }

  /** By the name that locations give them. */
  Map<String, SourceFile> files() {
    return files;
  }
}
