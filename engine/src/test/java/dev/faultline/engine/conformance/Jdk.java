package dev.faultline.engine.conformance;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** This JDK, or one that FAULTLINE_TEST_JDKS names. */
record Jdk(Path home, int version) {
  static final Jdk CURRENT =
      new Jdk(Path.of(System.getProperty("java.home")), Runtime.version().feature());

  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(?:1\\.)?(\\d+)");

  static Optional<Jdk> find(IntPredicate version) {
    Stream<Jdk> others =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv().getOrDefault("FAULTLINE_TEST_JDKS", ""))
            .filter(home -> !home.isEmpty())
            .map(home -> at(Path.of(home)));
    return Stream.concat(Stream.of(CURRENT), others)
        .filter(jdk -> version.test(jdk.version))
        .findFirst();
  }

  private static Jdk at(Path home) {
    try {
      // Some builds of JDK 8 come without a release file.
      Path release = home.resolve("release");
      Matcher version = VERSION.matcher(Files.exists(release) ? Files.readString(release) : "");
      return new Jdk(home, version.find() ? Integer.parseInt(version.group(1)) : 8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
