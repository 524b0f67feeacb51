package dev.faultline.engine.analysis;

import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the source files that a result needs, in directories and jars. */
final class Sources {
  private Sources() {}

  /** The files with these package paths. A missing one is left out. */
  static Map<String, SourceFile> read(Subject subject, Set<String> files) throws IOException {
    Map<String, SourceFile> found = new HashMap<>();
    Path project = subject.projectDir().toAbsolutePath().normalize();
    for (Path root : roots(subject)) {
      String prefix = prefix(project, root.toAbsolutePath().normalize());
      if (prefix.isEmpty() && Files.isDirectory(root) && Files.isDirectory(project)) {
        // A build tool reports real paths, also for a project that was named through a link.
        prefix = prefix(project.toRealPath(), root.toRealPath());
      }
      Map<String, byte[]> contents =
          Roots.read(root, name -> files.contains(name) && !found.containsKey(name));
      for (Map.Entry<String, byte[]> each : contents.entrySet()) {
        found.put(each.getKey(), new SourceFile(prefix + each.getKey(), decode(each.getValue())));
      }
    }
    return found;
  }

  /** Maven's generators each add a root under one directory, and only while the build runs. */
  private static List<Path> roots(Subject subject) throws IOException {
    List<Path> roots = new ArrayList<>(subject.sources());
    for (Path root : subject.sources()) {
      if (root.endsWith("generated-sources") && Files.isDirectory(root)) {
        try (Stream<Path> children = Files.list(root)) {
          children.filter(Files::isDirectory).sorted().forEach(roots::add);
        }
      }
    }
    return roots;
  }

  private static String prefix(Path project, Path root) {
    return Files.isDirectory(root) && root.startsWith(project) && !root.equals(project)
        ? project.relativize(root).toString().replace('\\', '/') + "/"
        : "";
  }

  /** UTF-8 or UTF-16 as marked; otherwise UTF-8 if it is valid, and Windows-1252 if not. */
  static String decode(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    if (mark == 0xfeff || mark == 0xfffe) {
      return new String(bytes, StandardCharsets.UTF_16);
    }
    try {
      String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return !text.isEmpty() && text.charAt(0) == 0xfeff ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
