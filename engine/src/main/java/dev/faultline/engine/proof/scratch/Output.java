package dev.faultline.engine.proof.scratch;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An entry of the class path that holds the project's own classes or resources.
 *
 * @param entry the user's directory or jar
 * @param path that entry, from the root of the work tree
 * @param copy the directory that takes its place in the scratch copy
 */
record Output(Path entry, String path, Path copy, boolean ofTests) {
  /** A file as the build left it. */
  Optional<String> original(String name) throws IOException {
    try (FileSystem jar = Files.isDirectory(entry) ? null : FileSystems.newFileSystem(entry)) {
      return Scratch.read(jar == null ? entry.resolve(name) : jar.getPath(name));
    }
  }
}
