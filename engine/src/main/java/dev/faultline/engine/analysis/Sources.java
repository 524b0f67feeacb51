package dev.faultline.engine.analysis;

import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Finds the source files that a result needs, in directories and jars. */
final class Sources {
  private Sources() {}

  /** The files with these package paths. A missing one is left out. */
  static Map<String, SourceFile> read(Subject subject, Set<String> files) throws IOException {
    SourceFolders folders = new SourceFolders(subject.sources(), files);
    Map<String, SourceFile> found = new HashMap<>();
    for (String file : files) {
      SourceFolders.Candidate source = folders.find(file, "").orElse(null);
      if (source != null) {
        found.put(file, describe(source, file, subject.projectDir()));
      }
    }
    return found;
  }

  static SourceFile describe(SourceFolders.Candidate source, String packagePath, Path project)
      throws IOException {
    if (!Files.isDirectory(source.root())) {
      return new SourceFile(packagePath, source.text(), "");
    }
    Path place = source.place();
    Path base = project.toAbsolutePath().normalize();
    if (!place.startsWith(base)) {
      // A build tool reports real paths, also for a project that was named through a link.
      place = place.toRealPath();
      base = base.toRealPath();
    }
    return new SourceFile(
        place.startsWith(base) ? WorkTree.slashed(base.relativize(place)) : packagePath,
        source.text(),
        new WorkTree(project).pathOf(source.place()));
  }
}
