package dev.faultline.benchmarks.subjects;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;

/** The subjects that run from published jars. Each is a properties file beside this class. */
public final class Catalog {
  public static final List<String> NAMES =
      List.of(
          "commons-cli",
          "commons-codec-sample",
          "commons-collections4",
          "commons-collections4-sample",
          "commons-io-sample",
          "commons-lang3",
          "commons-math3-sample",
          "httpcore-sample");

  private Catalog() {}

  /** Fetches and unpacks a subject. */
  public static Subject prepare(String name, Workspace workspace)
      throws IOException, InterruptedException {
    if (!NAMES.contains(name)) {
      throw new InputException(
          "there is no subject '%s'. Choose from %s, or give --classes and --test-classes."
              .formatted(name, String.join(", ", NAMES)));
    }
    Properties entry = new Properties();
    try (InputStream in = Catalog.class.getResourceAsStream(name + ".properties")) {
      entry.load(in);
    }
    String artifact = entry.getProperty("artifact");
    Path testJar = workspace.jar(artifact + ":tests");
    // Some tests open their resources by their path in the source tree.
    Path workdir = workspace.fresh("workdirs/" + name);
    Trees.copy(testJar, workdir.resolve("src/test/resources"), file -> !file.endsWith(".class"));
    return new Recipe(
            name,
            List.of(workspace.jar(artifact)),
            List.of(testJar),
            workspace.jars(words(entry, "libraries")),
            workdir,
            words(entry, "tests"),
            words(entry, "exclude-tests"),
            words(entry, "jvm-args"))
        .prepare(workspace);
  }

  private static List<String> words(Properties entry, String key) {
    return Pattern.compile("\\s+")
        .splitAsStream(entry.getProperty(key, ""))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
