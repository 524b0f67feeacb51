package dev.faultline.engine.rerun;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts back the reports that tests overwrite when they run again. Plugins such as Cucumber's write
 * theirs from inside the test JVM, and have no switch in common that would stop them.
 */
final class BuildReports {
  private static final Pattern OUTPUT =
      Pattern.compile("(?i)target|build|.*(reports?|results?|output)|cucumber.*");
  private static final Pattern REPORT =
      Pattern.compile(".*\\.(html|(nd)?json|xml|txt|bin|idx|js|css)");
  private static final Pattern NO_REPORTS =
      Pattern.compile("(test-)?classes|resources|tmp|generated.*|node.*|kotlin.*|maven-.*");
  private static final Pattern LOOSE_REPORT = Pattern.compile("(?i)(cucumber.*|.*report)\\.\\w+");
  private static final long MAX_BYTES = 64L << 20;

  private final Collection<Path> directories;
  private final Path out;
  private final Map<Path, BasicFileAttributes> before;
  private final Map<Path, byte[]> saved = new HashMap<>();

  /**
   * Saves the newest reports.
   *
   * @param directories where tests run
   * @param out Faultline's own output, which is left alone
   */
  BuildReports(Collection<Path> directories, Path out) {
    this.directories = directories;
    this.out = out.toAbsolutePath().normalize();
    before = find();
    long room = MAX_BYTES;
    for (Path file :
        before.keySet().stream().sorted(Comparator.comparing(this::time).reversed()).toList()) {
      try {
        if (Files.size(file) <= room) {
          byte[] bytes = Files.readAllBytes(file);
          saved.put(file, bytes);
          room -= bytes.length;
        }
      } catch (IOException unreadable) {
        // Then a test could hardly write it.
      }
    }
  }

  private FileTime time(Path file) {
    return Objects.requireNonNull(before.get(file)).lastModifiedTime();
  }

  /** Also deletes new reports beside the saved ones, which would count as further test runs. */
  void restore() {
    Map<Path, BasicFileAttributes> now = find();
    Set<Path> folders = new HashSet<>();
    saved.forEach(
        (file, bytes) -> {
          folders.add(file.getParent());
          BasicFileAttributes found = now.get(file);
          if (found == null
              || found.size() != bytes.length
              || !found.lastModifiedTime().equals(time(file))) {
            write(file, bytes);
          }
        });
    now.keySet().stream()
        .filter(file -> !before.containsKey(file) && folders.contains(file.getParent()))
        .filter(file -> !directories.contains(file.getParent()))
        .forEach(file -> file.toFile().delete());
  }

  private void write(Path file, byte[] bytes) {
    try {
      Files.createDirectories(file.getParent());
      Files.setLastModifiedTime(Files.write(file, bytes), time(file));
    } catch (IOException e) {
      // The other reports are still worth putting back.
    }
  }

  private Map<Path, BasicFileAttributes> find() {
    Map<Path, BasicFileAttributes> reports = new HashMap<>();
    for (Path directory : directories) {
      try {
        Files.walkFileTree(directory, new Finder(directory, reports));
      } catch (IOException gone) {
        // It has no reports then.
      }
    }
    return reports;
  }

  /** Looks only where builds write, so that nothing is undone that a person edits meanwhile. */
  private final class Finder extends SimpleFileVisitor<Path> {
    private final Path root;
    private final Map<Path, BasicFileAttributes> reports;

    Finder(Path root, Map<Path, BasicFileAttributes> reports) {
      this.root = root;
      this.reports = reports;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      boolean enter =
          folder.equals(root)
              || (!folder.equals(out)
                  && !NO_REPORTS.matcher(name(folder)).matches()
                  && (!root.equals(folder.getParent())
                      || (isOutput(name(folder)) && !isModule(folder))));
      return enter ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      String name = name(file);
      if (attributes.isRegularFile()
          && REPORT.matcher(name).matches()
          && (!root.equals(file.getParent()) || LOOSE_REPORT.matcher(name).matches())) {
        reports.put(file, attributes);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
      return FileVisitResult.CONTINUE;
    }
  }

  private static boolean isOutput(String name) {
    return OUTPUT.matcher(name).matches();
  }

  private static boolean isModule(Path folder) {
    return Stream.of("src", "pom.xml").map(folder::resolve).anyMatch(Files::exists);
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}
