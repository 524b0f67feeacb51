package dev.faultline.engine.analysis;

import dev.faultline.engine.configuration.Resource;
import dev.faultline.engine.configuration.Setting;
import dev.faultline.engine.vcs.TrackedFiles;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.importer.TextFile;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The keys of an application's {@code application.properties} or {@code .yml}, with their lines.
 */
final class ConfigurationKeys {
  private static final Pattern KEY = Pattern.compile("(?<=\\$\\{|\")[\\w.\\[\\]-]+(?=[}:\"])");

  /** By the name that locations give them. */
  private final Map<String, File> files = new HashMap<>();

  private final Map<String, List<Declaration>> byKey = new HashMap<>();

  private record File(Path path, Resource resource) {}

  ConfigurationKeys(Subject subject) {
    for (Path folder : subject.sources()) {
      Path resources = folder.resolveSibling("resources");
      try (Stream<Path> listed =
          Files.isDirectory(resources) ? Files.list(resources) : Stream.empty()) {
        for (Path file : listed.sorted().toList()) {
          if (file.getFileName().toString().matches("application(-\\w+)?\\.(properties|ya?ml)")) {
            add(new WorkTree(subject.projectDir()).pathOf(file), file);
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void add(String name, Path file) throws IOException {
    if (files.containsKey(name)) {
      return;
    }
    Resource resource = new Resource(name, TextFile.read(file));
    files.put(name, new File(file, resource));
    for (Setting setting : resource.settings()) {
      byKey
          .computeIfAbsent(relaxed(setting.key()), unseen -> new ArrayList<>())
          .add(new Declaration(new Location(name, resource.lineOf(setting)), setting.key()));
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

  /**
   * The files in which suspects stand, by name. Every other line of them is empty, since a
   * configuration holds much that has no place in a result.
   */
  Map<String, SourceFile> excerpts(Collection<Location> suspects) throws IOException {
    Map<String, SourceFile> excerpts = new HashMap<>();
    for (Map.Entry<String, File> each : files.entrySet()) {
      String name = each.getKey();
      if (suspects.stream().anyMatch(suspect -> suspect.file().equals(name))) {
        File file = each.getValue();
        List<String> lines = file.resource().maskedLines(TrackedFiles.includes(file.path()));
        String text =
            IntStream.range(0, lines.size())
                .mapToObj(i -> suspects.contains(new Location(name, i + 1)) ? lines.get(i) : "")
                .collect(Collectors.joining("\n"));
        excerpts.put(name, new SourceFile(name, text.stripTrailing() + "\n", name));
      }
    }
    return excerpts;
  }
}
