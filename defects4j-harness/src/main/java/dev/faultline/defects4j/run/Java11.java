package dev.faultline.defects4j.run;

import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Finds the JDK for Defects4J 3, which runs on Java 11 alone while Faultline needs 17. */
public final class Java11 {
  private Java11() {}

  /**
   * The given JDK; or the first Java 11 at {@code JAVA_HOME}, on the path, or installed beside the
   * running JDK. Failing that, the running JDK, and Defects4J will say if that does not do.
   */
  public static Path find(@Nullable Path given, Map<String, String> environment)
      throws IOException {
    if (given != null) {
      if (!Files.isExecutable(given.resolve("bin/java"))) {
        throw new InputException("--java-home " + given + " is no JDK: it has no bin/java");
      }
      return given;
    }
    List<Path> homes = new ArrayList<>();
    if (environment.containsKey("JAVA_HOME")) {
      homes.add(Path.of(environment.get("JAVA_HOME")));
    }
    for (String directory : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      Path java = Path.of(directory, "java");
      if (Files.isExecutable(java)) {
        homes.add(java.toRealPath().resolve("../..").normalize());
      }
    }
    Path running = Path.of(System.getProperty("java.home"));
    File[] siblings = running.resolve("..").normalize().toFile().listFiles();
    if (siblings != null) {
      List.of(siblings).stream().map(File::toPath).sorted().forEach(homes::add);
    }
    for (Path home : homes) {
      if (is(home)) {
        return home;
      }
    }
    return running;
  }

  static boolean is(Path home) throws IOException {
    Path file = home.resolve("release");
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      return false;
    }
    Properties release = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      release.load(in);
    }
    return release.getProperty("JAVA_VERSION", "").matches("\"?11(\\D.*)?");
  }
}
