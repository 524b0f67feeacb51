package dev.faultline.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeNoException;

import dev.faultline.engine.vcs.Diff;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.engine.vcs.Snapshot;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.importer.GitProgram;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** From a work tree's hunks, through a stored proof, to what {@code git apply} makes of them. */
public class PatchTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Map<String, String> old = new TreeMap<>();
  private Path root;
  private GitProgram git;

  @Before
  public void createRepository() throws IOException {
    root = folder.getRoot().toPath();
    git = new GitProgram(root, Map.of());
    try {
      git.run("init", "-q");
    } catch (InputException noGit) {
      assumeNoException(noGit);
    }
    git.run("config", "user.name", "test");
    git.run("config", "user.email", "test@example.org");
    git.run("config", "commit.gpgSign", "false");
    git.run("config", "core.autocrlf", "false");
    write(".git/info/exclude", "out\n");
  }

  @Test
  public void anyHunksApplyAndTheRestThenGiveTheOldFiles() throws IOException {
    Random random = new Random(26);
    Map<String, String> edited = new TreeMap<>();
    for (int i = 0; i < 12; i++) {
      List<String> lines = new ArrayList<>();
      IntStream.range(0, 20).forEach(line -> lines.add("line " + random.nextInt(1000)));
      String ending = i % 2 == 0 ? "\n" : "\r\n";
      String name = "my files/" + i + (i % 4 < 2 ? ".txt" : ".java");
      old.put(name, String.join(ending, lines) + (i % 3 == 0 && i % 4 < 2 ? "" : ending));
      for (int edit = 0; edit < 4; edit++) {
        lines.remove(random.nextInt(lines.size()));
        lines.add(random.nextInt(lines.size() + 1), "new " + random.nextInt(1000));
      }
      edited.put(name, String.join(ending, lines) + (i % 5 == 0 && i % 4 < 2 ? "" : ending));
    }
    old.putAll(Map.of("gone.txt", "gone\n", "logo.bin", "\0\1", "empty", ""));
    commitOld();
    for (Map.Entry<String, String> file : edited.entrySet()) {
      write(file.getKey(), file.getValue());
    }
    Files.move(root.resolve("my files/2.java"), root.resolve("moved.java"));
    Files.delete(root.resolve("gone.txt"));
    Files.delete(root.resolve("empty"));
    write("logo.bin", "\0\2");
    write("added.txt", "added");

    Diff diff = diff();
    assertThat(diff.hunks()).extracting(Hunk::kind).contains(Hunk.Kind.values());
    List<Hunk> some = diff.hunks().stream().filter(hunk -> random.nextBoolean()).toList();
    Map<String, Optional<String>> expected = diff.files().reverted(some);
    revert(some);
    for (Map.Entry<String, Optional<String>> file : expected.entrySet()) {
      assertThat(read(file.getKey())).as(file.getKey()).isEqualTo(file.getValue());
    }
    revert(diff().hunks());
    assertThat(git.run("status", "--porcelain")).isEmpty();
  }

  @Test
  public void keepsAnotherEncodingAndTodaysLineEndings() throws IOException {
    old.put("A.java", "// caf\u00e9\nint a = 1;\nint b;\n");
    commitOld();
    write("A.java", "// caf\u00e9\r\nint a = 2;\r\nint b;\r\n");

    revert(diff().hunks());

    assertThat(read("A.java")).contains("// caf\u00e9\r\nint a = 1;\r\nint b;\r\n");
  }

  @Test
  public void refusesAFileThatChangedAfterTheRun() throws IOException {
    old.put("a.txt", "1\n");
    commitOld();
    write("a.txt", "2\n");
    List<Hunk> hunks = diff().hunks();
    write("a.txt", "3\n");

    Call call = patch(hunks);

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("a.txt is not as it was during the run");
  }

  private void revert(List<Hunk> hunks) throws IOException {
    GitProgram.Answer applied = git.ask(patch(hunks).out(), "apply");
    assertThat(applied.status()).as(applied.errors()).isZero();
  }

  private Call patch(List<Hunk> hunks) throws IOException {
    Proof proof =
        new Proof(
            Proof.Status.PROVED,
            "",
            Revision.resolve(root, "HEAD").base(),
            1,
            new Proof.Reversal(hunks, List.of(), Proof.Commit.NONE, List.of(), List.of()),
            List.of());
    ElementSet none = ElementSet.EMPTY;
    Row row =
        new Row(
            "T#t",
            Outcome.FAILED,
            Status.NOT_SLICED,
            "",
            0,
            "",
            none,
            Counts.UNKNOWN,
            new Slice(none, none, none),
            List.of(),
            List.of(),
            Facts.none());
    ResultStore.write(
        new Result(
            List.of(),
            List.of(row.with(Fact.PROOF, proof)),
            none,
            Map.of(),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none()),
        root.resolve("out"));
    return Call.faultline("diagnose", root.resolve("out"), "--format", "patch");
  }

  private Diff diff() throws IOException {
    Revision head = Revision.resolve(root, "HEAD");
    try (Snapshot snapshot = head.snapshot(path -> true)) {
      return snapshot.since(head.base().id(), path -> true);
    }
  }

  private void commitOld() throws IOException {
    for (Map.Entry<String, String> file : old.entrySet()) {
      write(file.getKey(), file.getValue());
    }
    git.run("add", ".");
    git.run("commit", "-qm", "Start");
  }

  private void write(String name, String content) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), content, ISO_8859_1);
  }

  private Optional<String> read(String name) throws IOException {
    Path file = root.resolve(name);
    return Files.exists(file) ? Optional.of(Files.readString(file, ISO_8859_1)) : Optional.empty();
  }
}
