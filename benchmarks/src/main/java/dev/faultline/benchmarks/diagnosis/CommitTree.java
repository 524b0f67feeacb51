package dev.faultline.benchmarks.diagnosis;

import dev.faultline.benchmarks.subjects.Recipe;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.importer.GitProgram;
import dev.faultline.spectra.importer.TextFile;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A private clone of the user's repository, which is moved from commit to commit and compiled. */
public final class CommitTree {
  /** Maven's layout of today, and its first one. */
  private static final List<String> MAIN = List.of("src/main/java", "src/java");

  private static final List<String> TEST = List.of("src/test/java", "src/test");

  private final Path root;
  private final GitProgram git;
  private final Workspace workspace;
  private final List<Path> libraries;
  private final List<String> excludedTests;

  public CommitTree(
      Path repository, List<Path> libraries, List<String> excludedTests, Workspace workspace)
      throws IOException {
    if (!Files.isDirectory(repository)) {
      throw new InputException(repository + " is not a directory. Name a Git repository.");
    }
    this.workspace = workspace;
    this.libraries = libraries;
    this.excludedTests = excludedTests;
    root = workspace.fresh("checkout");
    git = new GitProgram(root, Map.of());
    git.run(
        "clone",
        "--quiet",
        "--shared",
        "--no-checkout",
        "--",
        repository.toAbsolutePath().toString(),
        ".");
  }

  /** The commits with one parent that add or edit this many production lines, newest first. */
  List<String> commits(String from, int lines) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "log",
                "--min-parents=1",
                "--max-parents=1",
                "--numstat",
                "--format=%x00%H",
                "--end-of-options",
                from,
                "--"));
    command.addAll(MAIN);
    return Stream.of(git.run(command.toArray(String[]::new)).split("\0"))
        .filter(entry -> added(entry) >= lines)
        .map(entry -> entry.lines().findFirst().orElseThrow())
        .toList();
  }

  private static int added(String entry) {
    return entry
        .lines()
        .filter(line -> line.matches("\\d+\t.*\\.java}?"))
        .mapToInt(line -> Integer.parseInt(line.split("\t", 2)[0]))
        .sum();
  }

  /** Empty if the commit does not compile against the libraries, or has no test. */
  Optional<Subject> checkOut(String commit) throws IOException {
    git.run("checkout", "--quiet", "--force", "--detach", commit);
    Path classes = workspace.fresh("compiled/main");
    Path tests = workspace.fresh("compiled/test");
    if (!compile(folder(MAIN), classes, classes) || !compile(folder(TEST), tests, classes)) {
      return Optional.empty();
    }
    List<Path> resources =
        Stream.of(root.resolve("src/test/resources")).filter(Files::isDirectory).toList();
    List<Path> testClasses = Stream.concat(Stream.of(tests), resources.stream()).toList();
    try {
      return Optional.of(
          new Recipe(
                  "commit",
                  List.of(classes),
                  testClasses,
                  libraries,
                  root,
                  List.of("*Test"),
                  excludedTests,
                  List.of())
              .prepare(workspace));
    } catch (InputException noTest) {
      return Optional.empty();
    }
  }

  /** The result with the production sources of the commit that is checked out. */
  Result withSources(Result result) throws IOException {
    Map<String, SourceFile> sources = new HashMap<>();
    for (String file : Trees.files(folder(MAIN))) {
      Path path = folder(MAIN).resolve(file);
      if (file.endsWith(".java")) {
        sources.put(
            file,
            new SourceFile(
                WorkTree.slashed(root.relativize(path)),
                TextFile.read(path),
                WorkTree.slashed(root.relativize(path))));
      }
    }
    return result.withSources(sources);
  }

  Revision parent() throws IOException {
    return Revision.resolve(root, "HEAD~1");
  }

  private Path folder(List<String> choices) {
    return choices.stream()
        .map(root::resolve)
        .filter(Files::isDirectory)
        .findFirst()
        .orElse(root.resolve(choices.get(0)));
  }

  private boolean compile(Path sources, Path to, Path classes) throws IOException {
    if (!Files.isDirectory(sources)) {
      return false;
    }
    String path = Subject.join(Stream.concat(Stream.of(classes), libraries.stream()).toList());
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-g",
                "-proc:none",
                "--release",
                "8",
                "-encoding",
                "ISO-8859-1",
                "-cp",
                path,
                "-d",
                to.toString()));
    Trees.files(sources).stream()
        .filter(file -> file.endsWith(".java"))
        .forEach(file -> arguments.add(sources.resolve(file).toString()));
    OutputStream quiet = OutputStream.nullOutputStream();
    return ToolProvider.getSystemJavaCompiler()
            .run(null, quiet, quiet, arguments.toArray(String[]::new))
        == 0;
  }
}
