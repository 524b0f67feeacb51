package dev.faultline.engine.paths;

import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Supplies the parts of the JUnit Platform that build tools add on their own. */
final class PlatformJars {
  private static final String COMMONS = "org/junit/platform/commons/JUnitException";
  private static final List<Part> PARTS =
      List.of(
          new Part("platform", "launcher", "org/junit/platform/launcher/Launcher", COMMONS),
          new Part("platform", "engine", "org/junit/platform/engine/TestEngine", COMMONS),
          new Part(
              "jupiter",
              "engine",
              "org/junit/jupiter/engine/JupiterTestEngine",
              "org/junit/jupiter/api/Test"));

  private PlatformJars() {}

  /**
   * One jar of JUnit.
   *
   * @param sibling a class whose jar has the version that this part must have
   */
  private record Part(String family, String name, String marker, String sibling) {
    String group() {
      return "org.junit." + family;
    }

    String artifact() {
      return "junit-" + family + "-" + name;
    }
  }

  /** The jars that the class path lacks, in the versions that match it. */
  static List<Path> missing(ClassFiles files, Workspace workspace) throws IOException {
    List<Path> jars = new ArrayList<>();
    for (Part part : PARTS) {
      URL sibling = files.find(part.sibling());
      if (sibling != null && files.find(part.marker()) == null) {
        String version = version(sibling);
        if (version == null) {
          throw new InputException(
              "the tests need " + part.artifact() + ". Add it to --classpath.");
        }
        Path cached = cached(part, version, sibling);
        jars.add(cached == null ? fetch(part, version, workspace) : cached);
      }
    }
    return jars;
  }

  private static @Nullable String version(URL classFile) throws IOException {
    if (!(classFile.openConnection() instanceof JarURLConnection connection)) {
      return null;
    }
    connection.setUseCaches(false);
    try (JarFile jar = connection.getJarFile()) {
      Manifest manifest = jar.getManifest();
      String version =
          manifest == null
              ? null
              : manifest.getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION);
      return version != null && version.matches("[\\w.-]+") ? version : null;
    }
  }

  /** Looks in the repository that holds the sibling, and in Maven's and Gradle's usual ones. */
  private static @Nullable Path cached(Part part, String version, URL sibling) throws IOException {
    Path home = Path.of(System.getProperty("user.home"));
    String jar = part.artifact() + "-" + version + ".jar";
    Path beside = Path.of(URI.create(sibling.getPath().replaceFirst("!/.*", "")));
    for (Path group :
        List.of(
            beside.resolve("../../..").normalize(),
            beside.resolve("../../../..").normalize(),
            home.resolve(".m2/repository/" + part.group().replace('.', '/')),
            home.resolve(".gradle/caches/modules-2/files-2.1/" + part.group()))) {
      Path directory = group.resolve(part.artifact()).resolve(version);
      if (Files.isDirectory(directory)) {
        try (Stream<Path> files =
            Files.find(directory, 2, (file, attributes) -> file.endsWith(jar))) {
          Path found = files.findFirst().orElse(null);
          if (found != null) {
            return found;
          }
        }
      }
    }
    return null;
  }

  /** Maven knows the user's mirrors and proxies. */
  private static Path fetch(Part part, String version, Workspace workspace) throws IOException {
    Path directory = Files.createDirectory(workspace.newPath("junit"));
    String coordinates = part.group() + ":" + part.artifact() + ":" + version;
    Path jar = directory.resolve(part.artifact() + "-" + version + ".jar");
    String problem =
        "the tests need " + coordinates + ", and Maven could not fetch it. Add it to --classpath.";
    ProcessBuilder maven =
        new ProcessBuilder(
            "mvn",
            "-B",
            "-q",
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy",
            "-Dartifact=" + coordinates,
            "-DoutputDirectory=" + directory);
    try {
      workspace.children().run(maven.directory(directory.toFile()), () -> {});
    } catch (InputException noMaven) {
      throw new InputException(problem, noMaven);
    }
    if (!Files.exists(jar)) {
      throw new InputException(problem + workspace.children().log().tail());
    }
    return jar;
  }
}
