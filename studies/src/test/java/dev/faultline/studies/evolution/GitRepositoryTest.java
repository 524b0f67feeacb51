package dev.faultline.studies.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The kinds of repository that the installed Git makes. */
public class GitRepositoryTest {
  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  static boolean hasGit() {
    try {
      return new GitProgram(Path.of("").toAbsolutePath(), Map.of())
          .run("--version")
          .startsWith("git");
    } catch (IOException | InputException e) {
      return false;
    }
  }

  private Path path(String name) {
    return temporary.getRoot().toPath().resolve(name);
  }

  private String git(String directory, String command) throws IOException {
    return new GitProgram(
            Files.createDirectories(path(directory)), Map.of("GIT_CONFIG_GLOBAL", "/dev/null"))
        .run(("-c user.name=a -c user.email=a@example.org " + command).split(" "));
  }

  private void threeReleases(String format) throws IOException {
    assumeTrue("git is not on the PATH", hasGit());
    git("origin", "init --object-format=" + format);
    git("origin", "config uploadpack.allowFilter true");
    for (int release = 1; release <= 3; release++) {
      Files.writeString(
          Files.createDirectories(path("origin/app")).resolve("A.java"), "release " + release);
      git("origin", "add .");
      git("origin", "commit -m step" + release);
      git("origin", release == 2 ? "tag v2" : "tag -m release v" + release);
    }
  }

  private void assertWalks(String directory) throws IOException {
    try (GitRepository repository = GitRepository.open(path(directory).resolve("app"))) {
      List<Commit> commits = repository.commits("v1..v3");
      assertThat(commits).extracting(Commit::subject).containsExactly("step1", "step2", "step3");
      assertThat(repository.kindOfChange(commits.get(0), commits.get(1)))
          .isEqualTo(ChangeKind.SOURCE);
      assertThat(repository.checkOut(commits.get(1), path("work")).resolve("A.java"))
          .hasContent("release 2");
      assertThat(git("work", "describe --tags")).isEqualTo("v2");
      assertThat(git("work", "describe")).startsWith("v1-1-g");
    }
  }

  @Test
  public void aCarriageReturnInASubject() throws IOException {
    threeReleases("sha1");
    git("origin", "commit --allow-empty -m one\rtwo");

    try (GitRepository repository = GitRepository.open(path("origin"))) {
      assertThat(repository.commits("v3..HEAD"))
          .extracting(Commit::subject)
          .containsExactly("step3", "one two");
    }
  }

  @Test
  public void sha256() throws IOException {
    threeReleases("sha256");
    assertWalks("origin");
  }

  @Test
  public void partialClonesGainNoObjects() throws IOException {
    threeReleases("sha1");
    for (String filter : List.of("blob:none", "tree:0")) {
      String clone = filter.substring(0, 4);
      git("", "clone --filter=" + filter + " " + path("origin").toUri() + " " + clone);
      String objects = git(clone, "count-objects -v");

      assertWalks(clone);
      assertThat(git(clone, "count-objects -v")).isEqualTo(objects);
    }
  }

  @Test
  public void aLinkedWorkTree() throws IOException {
    threeReleases("sha1");
    git("origin", "worktree add ../linked");
    assertWalks("linked");
  }
}
