package dev.faultline.engine.paths;

import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;

/** The value for {@code -cp}, however long the class path is. */
final class ClassPathFlag {
  /** Windows allows 32,767 characters for a whole command, and Linux 128 KiB for one argument. */
  private static final int MAX_CHARS = TestJvm.WINDOWS ? 24_000 : 40_000;

  private ClassPathFlag() {}

  static String of(List<Path> entries, Workspace workspace) throws IOException {
    String joined =
        entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    boolean splitsWrongly =
        entries.stream().anyMatch(entry -> entry.toString().contains(File.pathSeparator));
    if (joined.length() <= MAX_CHARS && !splitsWrongly) {
      return joined;
    }
    // An argument file would need Java 9.
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.CLASS_PATH,
            entries.stream()
                .map(entry -> entry.toUri().toASCIIString())
                .collect(Collectors.joining(" ")));
    Path jar = workspace.newPath("classpath.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar.toString();
  }
}
