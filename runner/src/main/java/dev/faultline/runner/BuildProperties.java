package dev.faultline.runner;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Paths;

/**
 * The system properties that a build sets after its test JVM has started. They come in a file,
 * since they may hold secrets, which anyone can read on a command line.
 */
public final class BuildProperties {
  /** The environment variable that names the file. */
  public static final String VARIABLE = "FAULTLINE_BUILD_PROPERTIES";

  private BuildProperties() {}

  static void restore() throws IOException {
    String file = System.getenv(VARIABLE);
    if (file != null) {
      try (Reader in = Files.newBufferedReader(Paths.get(file))) {
        System.getProperties().load(in);
      }
    }
  }
}
