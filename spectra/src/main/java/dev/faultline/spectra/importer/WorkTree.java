package dev.faultline.spectra.importer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The directory that people and services name a project's files from. */
public final class WorkTree {
  private final Path project;
  private final @Nullable Path root;

  /** The Git work tree around a project's directory, or without one that directory. */
  public WorkTree(Path project) throws IOException {
    this.project = project.toRealPath();
    this.root = rootAround(this.project);
  }

  public boolean isGit() {
    return root != null;
  }

  /** The path of a file, with forward slashes. One in another work tree is named from there. */
  public String pathOf(Path file) throws IOException {
    Path real = file.toRealPath();
    Path base = root == null ? project : root;
    if (!real.startsWith(base)) {
      Path linked = file.toAbsolutePath().normalize();
      if (linked.startsWith(base)) {
        return slashed(base.relativize(linked));
      }
      base = Objects.requireNonNullElse(rootAround(real), base);
    }
    // On Windows, no relative path leads to another drive.
    return slashed(Objects.equals(base.getRoot(), real.getRoot()) ? base.relativize(real) : real);
  }

  public static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** In a linked work tree or a submodule, {@code .git} is a file. */
  private static @Nullable Path rootAround(Path start) {
    Path directory = start;
    while (directory != null && !Files.exists(directory.resolve(".git"))) {
      directory = directory.getParent();
    }
    return directory;
  }
}
