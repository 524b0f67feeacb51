package dev.faultline.engine.build;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.faultline.engine.process.Workspace;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;

/** Copies of a project's JaCoCo data, which a build that judges a coverage gate writes anew. */
record CoverageData(Map<Path, Path> copies) {
  static CoverageData save(Path project, Workspace workspace) throws IOException {
    Map<Path, Path> copies = new HashMap<>();
    Files.walkFileTree(
        project.toRealPath(),
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (attributes.isRegularFile() && file.toString().endsWith(".exec")) {
              copies.put(file, Files.copy(file, workspace.newPath("jacoco"), COPY_ATTRIBUTES));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
    return new CoverageData(copies);
  }

  void restore() throws IOException {
    for (Map.Entry<Path, Path> each : copies.entrySet()) {
      Files.createDirectories(each.getKey().getParent());
      Files.copy(each.getValue(), each.getKey(), REPLACE_EXISTING, COPY_ATTRIBUTES);
    }
  }
}
