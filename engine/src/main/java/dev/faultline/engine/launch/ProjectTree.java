package dev.faultline.engine.launch;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's files at one moment: what its build reads, and the classes and reports it left. */
public final class ProjectTree {
  private static final FileTime NEVER = FileTime.fromMillis(0);
  private static final Pattern IGNORED = Pattern.compile("\\.(?!mvn$).*|node_modules");

  /** These hold samples of reports, or TestNG's copies of them. */
  private static final Pattern NO_REPORTS =
      Pattern.compile("src|(test-)?classes|resources|junitreports");

  private static final Pattern SUMMARIES = Pattern.compile("(surefire|failsafe)-reports");

  /**
   * Surefire writes a class's two reports at once, so one that lags by this is an earlier run's.
   */
  private static final long SAME_RUN_MILLIS = 2000;

  private final Path root;
  private final Map<Path, String> inputs = new TreeMap<>();
  private final Map<Path, FileTime> reports = new TreeMap<>();
  private final Map<String, List<Path>> classFiles = new HashMap<>();
  private FileTime lastEdit = NEVER;
  private FileTime lastCompile = NEVER;

  private ProjectTree(Path root) {
    this.root = root;
  }

  /** For compiled classes, which have no build. */
  public static ProjectTree none() {
    return new ProjectTree(Path.of(""));
  }

  /** Leaves out the directory {@code out}, and any other that holds a result. */
  public static ProjectTree of(Path project, Path out) throws IOException {
    ProjectTree tree = new ProjectTree(project.toRealPath());
    Files.walkFileTree(
        tree.root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        tree.new Walk(Files.exists(out) ? out.toRealPath() : out));
    return tree;
  }

  /** The reports, each with its time. Of a class's XML and its summary, only the better counts. */
  public Map<Path, FileTime> reports() {
    Map<Path, FileTime> best = new TreeMap<>(reports);
    reports.forEach(
        (file, time) -> {
          Path xml = file.resolveSibling("TEST-" + nameOf(file).replaceFirst("\\.txt$", ".xml"));
          FileTime other = reports.get(xml);
          if (other != null) {
            best.remove(time.toMillis() - other.toMillis() > SAME_RUN_MILLIS ? xml : file);
          }
        });
    return best;
  }

  public List<TestOutcome> read(Path report) {
    return TestReport.read(report, this::hasClass);
  }

  public boolean hasClass(String binaryName) {
    String file = binaryName.replace('.', '/') + ".class";
    return classFiles.getOrDefault(file.substring(file.lastIndexOf('/') + 1), List.of()).stream()
        .anyMatch(found -> found.endsWith(file));
  }

  /** The size and time of each file that the build may read. */
  public Map<Path, String> inputs() {
    return Collections.unmodifiableMap(inputs);
  }

  /** When such a file was last changed, added or deleted. */
  public FileTime lastEdit() {
    return lastEdit;
  }

  public FileTime lastCompile() {
    return lastCompile;
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  private static FileTime later(FileTime one, FileTime other) {
    return one.compareTo(other) < 0 ? other : one;
  }

  private final class Walk extends SimpleFileVisitor<Path> {
    private final Path out;

    /** How many of the open directories lie in a build's output, and how many hold no reports. */
    private int inOutput;

    private int amongSources;

    Walk(Path out) {
      this.out = out;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
      if (directory.equals(root)) {
        return FileVisitResult.CONTINUE;
      }
      if (IGNORED.matcher(nameOf(directory)).matches()
          || directory.equals(out)
          || Files.exists(directory.resolve(ResultStore.FILE_NAME))) {
        return FileVisitResult.SKIP_SUBTREE;
      }
      inOutput += inOutput > 0 || isOutput(directory) ? 1 : 0;
      amongSources += amongSources > 0 || NO_REPORTS.matcher(nameOf(directory)).matches() ? 1 : 0;
      // Only its directory tells that a source was deleted. Others change as builds add their
      // output.
      if (inOutput == 0 && amongSources > 0) {
        lastEdit = later(lastEdit, attributes.lastModifiedTime());
      }
      return FileVisitResult.CONTINUE;
    }

    /** A package may have such a name too. */
    private boolean isOutput(Path directory) {
      return nameOf(directory).matches("target|build")
          && Stream.of("pom.xml", "src", "build.gradle", "build.gradle.kts", "gradlew")
              .anyMatch(sign -> Files.exists(directory.resolveSibling(sign)));
    }

    @Override
    public FileVisitResult postVisitDirectory(Path directory, @Nullable IOException unreadable) {
      inOutput = Math.max(0, inOutput - 1);
      amongSources = Math.max(0, amongSources - 1);
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      String name = nameOf(file);
      FileTime time = attributes.lastModifiedTime();
      if (name.endsWith(".class")) {
        classFiles.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
        lastCompile = later(lastCompile, time);
      } else if (amongSources == 0 && isReport(file, name)) {
        reports.put(file, time);
      } else if (inOutput == 0 && (amongSources > 0 || !name.startsWith("."))) {
        inputs.put(root.relativize(file), attributes.size() + " " + time);
        lastEdit = later(lastEdit, time);
      }
      return FileVisitResult.CONTINUE;
    }

    private boolean isReport(Path file, String name) {
      return name.endsWith(".xml")
          ? name.startsWith("TEST-")
          : name.endsWith(".txt")
              && !name.endsWith("-output.txt")
              && SUMMARIES.matcher(nameOf(file.resolveSibling(".").normalize())).matches();
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
      return FileVisitResult.CONTINUE;
    }
  }
}
