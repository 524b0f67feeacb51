package dev.faultline.engine.analysis;

import dev.faultline.engine.analysis.SourceFolders.Candidate;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lines;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Says which file each of the project's classes was compiled from. Files that share a package path
 * get their folder into their name.
 */
final class ProjectFiles {
  private final Subject subject;
  private final SourceFolders folders;

  /** By package path, then by origin. */
  private final Map<String, Map<String, String>> names = new HashMap<>();

  private final Map<String, Candidate> sources = new HashMap<>();
  private final Map<String, SourceFile> described = new HashMap<>();

  ProjectFiles(Subject subject, Collection<ClassCode> classes) throws IOException {
    this.subject = subject;
    Map<String, Map<String, List<ClassCode>>> byFile = new HashMap<>();
    for (ClassCode each : classes) {
      try {
        byFile
            .computeIfAbsent(each.file(), file -> new LinkedHashMap<>())
            .computeIfAbsent(each.origin, origin -> new ArrayList<>())
            .add(each);
      } catch (RuntimeException damagedTestClass) {
        // No JVM can have run a line of it.
      }
    }
    folders = new SourceFolders(subject.sources(), byFile.keySet());
    byFile.forEach((file, origins) -> name(file, origins));
  }

  private void name(String file, Map<String, List<ClassCode>> origins) {
    Map<String, String> folderOf = new LinkedHashMap<>();
    Map<String, Candidate> found = new HashMap<>();
    origins.forEach(
        (origin, classes) -> {
          Candidate source = folders.find(file, origin).orElse(null);
          // A version of its own has a source of its own, which is missing if another has taken it.
          if (source != null
              && !(origin.contains("/META-INF/versions/")
                  && found.containsKey(source.folder(file)))) {
            found.put(source.folder(file), source);
            folderOf.put(origin, source.folder(file));
          } else {
            folderOf.put(origin, folderOf.getOrDefault(firstCopy(origins, classes), origin));
          }
        });
    boolean several = Set.copyOf(folderOf.values()).size() > 1;
    folderOf.forEach(
        (origin, folder) -> {
          String name = several ? Location.inFolder(inProject(folder), file) : file;
          names.computeIfAbsent(file, key -> new HashMap<>()).put(origin, name);
          if (found.containsKey(folder)) {
            sources.put(name, found.get(folder));
          }
        });
  }

  /** The first origin with the very same classes, as a directory has that was packed into a jar. */
  private static String firstCopy(Map<String, List<ClassCode>> origins, List<ClassCode> classes) {
    return origins.entrySet().stream()
        .filter(
            other ->
                classes.stream()
                    .allMatch(
                        each ->
                            other.getValue().stream()
                                .anyMatch(copy -> copy.hasBytes(each.bytes()))))
        .findFirst()
        .orElseThrow()
        .getKey();
  }

  /** Relative, so that the name is the same in every checkout. */
  private String inProject(String folder) {
    try {
      String project = WorkTree.slashed(subject.projectDir().toAbsolutePath().normalize()) + "/";
      String real = WorkTree.slashed(subject.projectDir().toRealPath()) + "/";
      return folder.replaceFirst(
          "^(" + Pattern.quote(project) + "|" + Pattern.quote(real) + ")", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What {@link Location#file} calls the line's file. */
  String nameOf(Lines.Line line) {
    return names.getOrDefault(line.file(), Map.of()).getOrDefault(line.origin(), line.file());
  }

  String nameOf(ClassCode type) {
    return names.getOrDefault(type.file(), Map.of()).getOrDefault(type.origin, type.file());
  }

  /** The names of the project's files whose source was found. */
  Set<String> withSource() {
    return Set.copyOf(sources.keySet());
  }

  /** Empty if the source is missing. */
  String text(ClassCode type) {
    Candidate source = sources.get(nameOf(type));
    return source == null ? "" : source.text();
  }

  /** The files with these names, of the project or of libraries. A missing one is left out. */
  Map<String, SourceFile> read(Set<String> files) throws IOException {
    Set<String> others = new HashSet<>(files);
    others.removeIf(name -> names.containsKey(Location.packagePath(name)));
    // Most files of libraries have no source here, and each search walks all the roots.
    others.removeIf(name -> !folders.hasFileNamedLike(name));
    Map<String, SourceFile> read =
        others.isEmpty() ? new HashMap<>() : Sources.read(subject, others);
    for (String name : files) {
      Candidate source = sources.get(name);
      if (source != null) {
        if (!described.containsKey(name)) {
          described.put(
              name, Sources.describe(source, Location.packagePath(name), subject.projectDir()));
        }
        read.put(name, described.get(name));
      }
    }
    return read;
  }
}
