package dev.faultline.studies.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.Assume.assumeTrue;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.studies.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The "build" here reads coverage from marks in a file of the commit. */
public class HistoryWalkTest {
  private static final String SOURCE = "src/main/java/A.java";

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();
  private final List<String> ids = new ArrayList<>();
  private Path repository;
  private Path out;
  private int builds;

  @Before
  public void commitSixVersions() throws IOException, GitAPIException {
    assumeTrue("git is not on the PATH", GitRepositoryTest.hasGit());
    GitSettings.isolate();
    repository = temporary.newFolder("repository").toPath();
    out = temporary.getRoot().toPath().resolve("history");
    try (Git git = Git.init().setDirectory(repository.toFile()).call()) {
      commit(git, SOURCE, "a;\nb;", "marks", "+ ");
      commit(git, "src/test/java/ATest.java", "", "marks", " +");
      commit(git, "marks", "broken");
      commit(git, SOURCE, "c;\nd;\na;\nb;", "marks", "+ ++");
      commit(git, "README", "", "marks", "+  +");
      commit(git, "README", "?", "marks", "+? +");
    }
  }

  private void commit(Git git, String... pathsAndTexts) throws IOException, GitAPIException {
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      Path file = repository.resolve(pathsAndTexts[i]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, pathsAndTexts[i + 1]);
    }
    git.add().addFilepattern(".").call();
    ids.add(
        git.commit()
            .setMessage("Step " + ids.size())
            .setAuthor("a", "a@example.org")
            .setCommitter("a", "a@example.org")
            .call()
            .name());
  }

  /** A question mark is covered in every other build. */
  private void build(Path project, Path result) throws IOException {
    String marks =
        Files.readString(project.resolve("marks")).replace('?', builds++ % 2 == 0 ? ' ' : '+');
    if (marks.equals("broken")) {
      throw new InputException("it does not compile");
    }
    List<String> lines = Files.readAllLines(project.resolve(SOURCE));
    String text =
        IntStream.range(0, lines.size())
            .mapToObj(i -> (lines.get(i) + marks.charAt(i)).strip() + "\n")
            .collect(Collectors.joining());
    ResultStore.write(Results.marked("A.java", text), result);
  }

  private History follow(String range, int runs, String options) throws IOException {
    return new HistoryWalk(out, this::build, options, Spectrum.HIT, runs, false, line -> {})
        .follow(repository, range);
  }

  @Test
  public void followsLinesPastABrokenCommit() throws IOException {
    History history = follow(ids.get(0) + "..HEAD~1", 1, "");
    assertThat(history.commits())
        .extracting(History.Entry::kind, History.Entry::skipped, History.Entry::total)
        .containsExactly(
            tuple(null, null, new Ratio(1, 2)),
            tuple(ChangeKind.TEST, null, new Ratio(1, 2)),
            tuple(null, "it does not compile", null),
            tuple(ChangeKind.SOURCE, null, new Ratio(3, 4)),
            tuple(ChangeKind.NON_CODE, null, new Ratio(2, 4)));
    assertThat(history.commits().get(1).diff().occluded()).isTrue();
    assertThat(history.patchBins().values()).containsExactly(0, 0, 1, 0, 0, 0);
    assertThat(history.flips())
        .containsExactly(
            new History.Flip(new Location("A.java", 3), 3),
            new History.Flip(new Location("A.java", 4), 1));
  }

  @Test
  public void resumesAndLeavesTheRepositoryAsItWas() throws IOException {
    Files.writeString(repository.resolve("marks"), "work in progress");
    Map<Path, Long> before = stamps();
    History first = follow("HEAD~5..HEAD~2", 1, "");
    assertThat(follow("HEAD~5..HEAD~1", 1, "").commits())
        .startsWith(first.commits().toArray(History.Entry[]::new));
    assertThat(builds).isEqualTo(5);
    assertThat(stamps()).isEqualTo(before);
    assertThatThrownBy(() -> follow("HEAD", 1, "--hit-only")).hasMessageContaining("other options");
  }

  @Test
  public void repeatedRunsRevealFlakyLines() throws IOException {
    assertThat(follow("HEAD", 3, "").commits().get(0).flaky())
        .containsExactly(new Location("A.java", 2));
  }

  @Test
  public void namesWhatIsWrongWithTheRange() throws IOException {
    assertThatThrownBy(() -> follow("nope..HEAD", 1, "")).hasMessage("unknown revision 'nope'.");
    assertThatThrownBy(() -> follow("HEAD..HEAD~1", 1, "")).hasMessageContaining("holds no commit");
    assertThatThrownBy(() -> follow("HEAD~3", 1, "")).hasMessageContaining("it does not compile");
    Files.writeString(repository.resolve(".git/shallow"), ids.get(4) + "\n");
    assertThatThrownBy(() -> follow("HEAD~3..HEAD", 1, "")).hasMessageContaining("shallow clone");
    assertThatThrownBy(() -> follow(ids.get(0) + "..HEAD", 1, ""))
        .hasMessageContaining("shallow clone");
  }

  @Test
  public void leavesAForeignFolderAlone() throws IOException {
    Path precious =
        Files.writeString(Files.createDirectories(out.resolve("work")).resolve("notes"), "mine");
    assertThatThrownBy(() -> follow("HEAD", 1, "")).hasMessageContaining("holds no history");
    assertThat(precious).hasContent("mine");
  }

  @Test
  public void binsAndKindsHaveSharpEdges() {
    assertThat(
            Stream.of(0, 1, 25, 26, 50, 75, 76, 99, 100)
                .map(n -> History.BINS.indexOf(History.bin(new Ratio(n, 100)))))
        .containsExactly(0, 1, 1, 2, 2, 3, 4, 4, 5);
    assertThat(ChangeKind.of(List.of("src/main/java/test/Contest.java", "latest/A.java")))
        .isEqualTo(ChangeKind.SOURCE);
    assertThat(ChangeKind.of(List.of("A.java", "m/src/integrationTest/java/B.java")))
        .isEqualTo(ChangeKind.BOTH);
  }

  private Map<Path, Long> stamps() throws IOException {
    try (Stream<Path> files = Files.walk(repository)) {
      return files.collect(Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
    }
  }
}
