package dev.faultline.engine.proof.scratch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says how each file of the work tree reaches the tests. It reads only the user's own files. */
public final class FileRoles {
  /** What it takes to try another version of a file. */
  public enum Role {
    /** Compiling it with javac. */
    JAVA,
    /** Copying it to the class path. */
    RESOURCE,
    /** Nothing: the tests read it where it lies, if at all. */
    PLAIN,
    /** The build tool, which may do anything with it. */
    BUILT
  }

  private static final Pattern TEST = Pattern.compile("(?:^|/)src/\\w*[tT]est\\w*/|^tests?/");
  private static final Pattern RESOURCE = Pattern.compile("(?:^|/)resources/(.+)");
  private static final Pattern DOCUMENT =
      Pattern.compile(
          ".*\\.(md|adoc|rst|iml)|(.*/)?((LICENSE|NOTICE|README|CHANGE)[^/]*|\\.git\\w+)"
              + "|(\\.github|\\.idea|\\.vscode|docs?)/.*");

  private static final Pattern BUILD_FILE =
      Pattern.compile(
          "(.*/)?(pom\\.xml|build\\.xml|gradle\\.properties|[^/]*\\.gradle(\\.kts)?"
              + "|(gradle|buildSrc|build-logic|\\.mvn)/.*)");

  /** Where no build tool is known, any other file is taken to be plain. */
  private static final Pattern COMPILED =
      Pattern.compile("(.*/)?module-info\\.java|.*\\.(kt|groovy|scala|proto|g4|jjt?|jflex|avsc)");

  private final Path root;
  private final String project;
  private final Classes classes;
  private final List<Output> outputs;
  private final boolean canBuild;

  /** {@code project} is the path of its directory in the work tree; empty or ending in a slash. */
  FileRoles(Path root, String project, Classes classes, List<Output> outputs, boolean canBuild) {
    this.root = root;
    this.project = project;
    this.classes = classes;
    this.outputs = outputs;
    this.canBuild = canBuild;
  }

  public Role of(String path) throws IOException {
    Optional<String> today = Scratch.read(root.resolve(path));
    if (!classes.of(path).isEmpty()) {
      return isJava(path) ? Role.JAVA : Role.BUILT;
    }
    if (outputs.stream().anyMatch(output -> path.startsWith(output.path() + "/"))) {
      return Role.PLAIN;
    }
    Optional<Place> place = placeOf(path);
    if (place.isPresent()) {
      // The build may fill in placeholders, or leave the file out.
      Optional<String> built = place.get().output().original(place.get().name());
      return built.equals(today)
          ? Role.RESOURCE
          : canBuild || built.isPresent() ? Role.BUILT : Role.PLAIN;
    }
    if (isJava(path) && classes.outputOf(path).isPresent()) {
      // One that is there and has no class was not compiled.
      return today.isEmpty() ? Role.JAVA : Role.PLAIN;
    }
    boolean mayBeInput =
        COMPILED.matcher(path).matches() || (canBuild && !DOCUMENT.matcher(path).matches());
    return isBuildFile(path) || (mayBeInput && path.startsWith(project)) ? Role.BUILT : Role.PLAIN;
  }

  /** Whether it configures the project's build, or one around it. */
  public boolean isBuildFile(String path) {
    Matcher file = BUILD_FILE.matcher(path);
    return file.matches()
        && (path.startsWith(project) || file.group(1) == null || project.startsWith(file.group(1)));
  }

  private static boolean isJava(String path) {
    return path.endsWith(".java") && !path.endsWith("module-info.java");
  }

  /** Whether it is test code, or the data of tests. */
  public boolean isOfTests(String path) {
    List<ClassFile> own = classes.of(path);
    return TEST.matcher(path).find()
        || (!own.isEmpty()
            && outputs.stream()
                .anyMatch(output -> output.ofTests() && output.copy().equals(own.get(0).output)));
  }

  /** A resource's name in one of the outputs. */
  record Place(Output output, String name) {
    Path file() {
      return output.copy().resolve(name);
    }
  }

  /** Where a resource is on the class path, or would be if it existed. */
  Optional<Place> placeOf(String path) throws IOException {
    Matcher resource = RESOURCE.matcher(path);
    boolean usual = resource.find();
    Optional<String> name = usual ? Optional.of(resource.group(1)) : classes.inSourceRoot(path);
    if (name.isEmpty() || (!usual && path.endsWith(".java"))) {
      return Optional.empty();
    }
    boolean test = TEST.matcher(path).find();
    boolean exists = Files.exists(root.resolve(path));
    Comparator<Output> fitting =
        Comparator.<Output, Integer>comparing(output -> Classes.sharedFolders(path, output.path()))
            .thenComparing(output -> output.ofTests() == test);
    for (Output output : outputs.stream().sorted(fitting.reversed()).toList()) {
      if ((usual && !exists) || output.original(name.get()).isPresent()) {
        return Optional.of(new Place(output, name.get()));
      }
    }
    return Optional.empty();
  }
}
