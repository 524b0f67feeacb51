package dev.faultline.report.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.importer.FileVersions;
import dev.faultline.spectra.importer.GitProgram;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The reversal of the proved hunks, for {@code git apply}. It is made from the work tree, because
 * the result must not hold the secrets that a file may have in or beside a hunk.
 */
final class Patch {
  private Patch() {}

  /** {@code workTrees} are the roots that the result may belong to. */
  static void write(Diagnosis diagnosis, List<Path> workTrees, Writer out) throws IOException {
    Map<String, Set<Hunk>> byBase = new LinkedHashMap<>();
    for (FailureGroup group : diagnosis.groups()) {
      Proof proof = group.proof();
      if (proof.cures()) {
        byBase
            .computeIfAbsent(proof.base().id(), first -> new LinkedHashSet<>())
            .addAll(proof.reversal().hunks());
      }
    }
    Map<String, Optional<String>> today = new LinkedHashMap<>();
    Map<String, Optional<String>> reverted = new LinkedHashMap<>();
    for (Map.Entry<String, Set<Hunk>> hunks : byBase.entrySet()) {
      FileVersions files = new FileVersions(gitWith(hunks.getKey(), workTrees), hunks.getKey());
      for (Map.Entry<String, Optional<String>> file : files.reverted(hunks.getValue()).entrySet()) {
        today.put(file.getKey(), files.today(file.getKey()));
        if (reverted.put(file.getKey(), file.getValue()) != null) {
          throw new InputException(
              "two groups revert "
                  + file.getKey()
                  + " to different commits. Run again with --since.");
        }
      }
    }
    if (!reverted.isEmpty()) {
      out.write(diff(today, reverted));
    }
  }

  private static GitProgram gitWith(String commit, List<Path> workTrees) throws IOException {
    for (Path root : workTrees) {
      GitProgram git = new GitProgram(root, Map.of());
      if (commit.matches("\\p{XDigit}+") && git.ask("", "cat-file", "-e", commit).status() == 0) {
        return git;
      }
    }
    throw new InputException(
        "a patch needs the project's files and commit " + commit + ". Call this in its work tree.");
  }

  private static String diff(
      Map<String, Optional<String>> today, Map<String, Optional<String>> reverted)
      throws IOException {
    Path directory = Files.createTempDirectory("faultline-patch-");
    try {
      lay(today, directory.resolve("a"));
      lay(reverted, directory.resolve("b"));
      try {
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(diff(directory, ""))).toString();
      } catch (CharacterCodingException otherEncoding) {
        // The output is UTF-8, and only Git's binary form keeps other bytes as they are.
        return new String(diff(directory, "* -diff\n"), UTF_8);
      }
    } finally {
      try (Stream<Path> walk = Files.walk(directory)) {
        walk.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  private static void lay(Map<String, Optional<String>> files, Path side) throws IOException {
    Files.createDirectories(side);
    for (Map.Entry<String, Optional<String>> each : files.entrySet()) {
      Path file = side.resolve(each.getKey()).normalize();
      if (!file.startsWith(side)) {
        throw new InputException("the result names " + each.getKey() + ", outside the work tree.");
      }
      if (each.getValue().isPresent()) {
        Files.createDirectories(file.getParent());
        Files.writeString(file, each.getValue().get(), ISO_8859_1);
      }
    }
  }

  /** In a repository of its own, where attributes count and the user's settings do not. */
  private static byte[] diff(Path directory, String attributes) throws IOException {
    GitProgram git =
        new GitProgram(
            directory,
            Map.of(
                "GIT_CONFIG_NOSYSTEM", "1", "GIT_CONFIG_GLOBAL", "none", "GIT_DIFF_OPTS", "-u3"));
    git.run("init", "-q");
    Files.writeString(
        Files.createDirectories(directory.resolve(".git/info")).resolve("attributes"),
        "* -text -filter -ident -working-tree-encoding\n" + attributes);
    GitProgram.Answer answer =
        git.ask(
            "",
            "diff",
            "--no-index",
            "--no-prefix",
            "--no-renames",
            "--no-color",
            "--no-ext-diff",
            "--binary",
            "--output=patch",
            "a",
            "b");
    if (answer.status() > 1) {
      throw new InputException("git diff failed: " + answer.errors());
    }
    return Files.readAllBytes(directory.resolve("patch"));
  }
}
