package dev.faultline.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeNoException;

import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Git work tree in Maven's layout. The first line of a class's body is line 2 of its file. */
final class Repository {
  final Path root;
  private final GitProgram git;

  Repository(Path root) throws IOException {
    this.root = Files.createDirectories(root);
    git = new GitProgram(root, Map.of());
    try {
      git.run("init", "-q");
    } catch (InputException noGit) {
      assumeNoException(noGit);
    }
    git.run("config", "user.name", "test");
    git.run("config", "user.email", "test@example.org");
    git.run("config", "commit.gpgSign", "false");
  }

  void file(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text, ISO_8859_1);
  }

  /** {@code name} may have its module in front, as in {@code core/Order}. */
  void main(String name, String... lines) throws IOException {
    source("main", name, "", lines);
  }

  /** Each test is its method's name, a colon and the body. */
  void test(String name, String... tests) throws IOException {
    source(
        "test",
        name,
        "import static org.junit.Assert.*; ",
        Stream.of(tests)
            .map(test -> test.replaceFirst(":", "() throws Exception {"))
            .map(test -> "@org.junit.Test public void " + test + " }")
            .toArray(String[]::new));
  }

  private void source(String set, String name, String imports, String... lines) throws IOException {
    int simple = name.lastIndexOf('/') + 1;
    file(
        name.substring(0, simple) + "src/" + set + "/java/" + name.substring(simple) + ".java",
        imports
            + "public class "
            + name.substring(simple)
            + " {\n"
            + String.join("\n", lines)
            + "\n}\n");
  }

  void edit(String pathEnd, String old, String now) throws IOException {
    Path file;
    try (Stream<Path> walk = Files.walk(root)) {
      file = walk.filter(each -> each.endsWith(pathEnd)).findFirst().orElseThrow();
    }
    String text = Files.readString(file, ISO_8859_1);
    assertThat(text).contains(old);
    Files.writeString(file, text.replace(old, now), ISO_8859_1);
  }

  String commit(String subject) throws IOException {
    git.run("add", ".");
    git.run("commit", "-qm", subject);
    return git.run("rev-parse", "HEAD");
  }

  /** Compiles, and copies the resources, as a build would. */
  Project compile() throws IOException {
    Path classes = root.resolve("target/classes");
    Path tests = root.resolve("target/test-classes");
    Suites.javac(root.resolve("src/main/java"), classes, List.of(), "-g");
    Suites.javac(
        root.resolve("src/test/java"), tests, Suites.join(List.of(classes), Suites.JUNIT4), "-g");
    Path resources = Files.createDirectories(root.resolve("src/main/resources"));
    try (Stream<Path> files = Files.list(resources)) {
      for (Path file : files.toList()) {
        Files.copy(file, classes.resolve(file.getFileName()));
      }
    }
    return new Project(root, List.of(), List.of(classes), List.of(tests), Suites.JUNIT4, List.of());
  }

  /** Every file's content, those of Git and of the build included. */
  Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(root)) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        contents.put(file, Files.readString(file, ISO_8859_1));
      }
    }
    return contents;
  }

  /** Each failing test's method, with its status, its causes and after a plus its companions. */
  static List<String> proofs(Result result) {
    return result.rows().stream()
        .filter(row -> row.failed())
        .map(row -> row.id().replaceFirst(".*#", "") + " " + describe(row.proof()))
        .toList();
  }

  private static String describe(Proof proof) {
    List<Hunk> companions = proof.reversal().companions();
    return proof.status().label()
        + " "
        + (proof.cures() ? places(proof.reversal().causes()) : proof.reason())
        + (companions.isEmpty() ? "" : " + " + places(companions));
  }

  static String places(List<Hunk> hunks) {
    return hunks.stream()
        .map(hunk -> hunk.place().replaceFirst(".*/", ""))
        .sorted()
        .collect(Collectors.joining(" "));
  }
}
