package dev.faultline.benchmarks.subjects;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The directory that holds downloads, unpacked subjects and measurements. */
public final class Workspace {
  private static final String MARK = ".faultline-bench";
  private static final String COPY = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy";

  private final Path root;

  private Workspace(Path root) {
    this.root = root;
  }

  /** Takes only a new or empty directory or an earlier workspace, since runs delete files in it. */
  public static Workspace open(Path directory) {
    Path root = directory.toAbsolutePath().normalize();
    try {
      Files.createDirectories(root);
      if (!Files.exists(root.resolve(MARK))) {
        try (Stream<Path> files = Files.list(root)) {
          if (files.findAny().isPresent()) {
            throw new InputException(root + " holds other files. Give --work a new directory.");
          }
        }
        Files.createFile(root.resolve(MARK));
      }
    } catch (IOException e) {
      throw new InputException("cannot write to " + root + ". Give --work another directory.", e);
    }
    return new Workspace(root);
  }

  /** A directory that keeps its files between runs. */
  public Path kept(String name) throws IOException {
    return Files.createDirectories(root.resolve(name));
  }

  /** An empty directory. */
  public Path fresh(String name) throws IOException {
    return Trees.fresh(root.resolve(name));
  }

  /** The jars for coordinates {@code group:name:version[:classifier]}, fetched once by Maven. */
  public List<Path> jars(List<String> coordinates) throws IOException, InterruptedException {
    List<Path> jars = new ArrayList<>();
    for (String artifact : coordinates) {
      jars.add(jar(artifact));
    }
    return jars;
  }

  public Path jar(String coordinates) throws IOException, InterruptedException {
    List<String> parts = new ArrayList<>(List.of(coordinates.split(":", -1)));
    Path jar = kept("jars").resolve(String.join("-", parts.subList(1, parts.size())) + ".jar");
    if (!Files.exists(jar)) {
      parts.add(3, "jar");
      Path download = fresh("download");
      Path log = download.resolve("maven.log");
      String artifact = "-Dartifact=" + String.join(":", parts);
      ProcessBuilder maven =
          new ProcessBuilder("mvn", "-B", "-ntp", COPY, artifact, "-DoutputDirectory=" + download)
              .directory(download.toFile())
              .redirectErrorStream(true)
              .redirectOutput(log.toFile());
      if (maven.start().waitFor() != 0) {
        throw new InputException("Maven could not fetch " + coordinates + "; see " + log + ".");
      }
      Files.move(download.resolve(jar.getFileName()), jar);
    }
    return jar;
  }
}
