package dev.faultline.engine.vcs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.Assume.assumeNoException;

import dev.faultline.spectra.Changes;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class RevisionTest {
  private static final String CODE =
      IntStream.rangeClosed(1, 9).mapToObj(i -> "call" + i + "();\n").collect(Collectors.joining());

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path root;
  private GitProgram git;

  @Before
  public void commitOneFile() throws IOException {
    root = folder.newFolder("repo").toPath();
    git = new GitProgram(root, Map.of());
    try {
      git.run("init", "-q");
    } catch (InputException noGit) {
      assumeNoException(noGit);
    }
    git.run("checkout", "-q", "-b", "trunk");
    write("A.java", CODE);
    commit();
  }

  @Test
  public void marksCommittedUncommittedAndUntrackedLines() throws IOException {
    write("A.java", CODE.replace("call2", "other"));
    commit();
    write("A.java", "first();\n" + CODE.replace("call2", "other").replace("call9();\n", "last();"));
    write("my [new] file.java", "one();\ntwo();\n");

    assertThat(changes("HEAD~1", "A.java", "my [new] file.java").lines())
        .extracting(Location::toString)
        .containsExactlyInAnyOrder(
            "A.java:1", "A.java:3", "A.java:10", "my [new] file.java:1", "my [new] file.java:2");
  }

  @Test
  public void deletedAndCommentedOutCodeIsADeletionButADeletedCommentIsNone() throws IOException {
    write("A.java", CODE.replace("call8();\n", "// why\ncall8();\n"));
    commit();
    write("A.java", CODE.replace("call2();\n", "").replace("call5", "// call5"));

    assertThat(changes("HEAD", "A.java").deletions())
        .extracting(Location::line)
        .containsExactlyInAnyOrder(1, 4);
  }

  @Test
  public void aRenameLineEndingsAndTheUsersSettingsChangeNothing() throws IOException {
    git.run("config", "color.ui", "always");
    git.run("config", "diff.context", "5");
    git.run("config", "diff.interHunkContext", "5");
    git.run("mv", "app/A.java", "app/B.java");
    write(
        "B.java",
        CODE.replace("call4", "@@ -1 +1,9 @@").replace("call7", "x").replace("\n", "\r\n"));

    assertThat(changes("HEAD", "B.java").lines())
        .extracting(Location::line)
        .containsExactlyInAnyOrder(4, 7);
  }

  @Test
  public void anUnstagedMoveIsARenameAndLeavesTheIndexAlone() throws IOException {
    Files.delete(root.resolve("app/A.java"));
    write("B.java", CODE.replace("call4", "other"));
    byte[] index = Files.readAllBytes(root.resolve(".git/index"));

    assertThat(changes("HEAD", "B.java").lines()).extracting(Location::line).containsExactly(4);
    assertThat(root.resolve(".git/index")).hasBinaryContent(index);
  }

  @Test
  public void whatTheOtherBranchDidSinceIsNoChange() throws IOException {
    write("A.java", CODE.replace("call1", "theirs"));
    commit();
    git.run("checkout", "-q", "-b", "mine", "HEAD~1");
    write("A.java", CODE.replace("call6", "mine"));

    assertThat(changes("trunk", "A.java").lines()).extracting(Location::line).containsExactly(6);
  }

  @Test
  public void namesWhatIsWrong() throws IOException {
    write("A.java", "");
    commit();
    Path shallow = folder.getRoot().toPath().resolve("shallow");
    git.run("clone", "-q", "--depth=1", root.toUri().toString(), shallow.toString());

    for (String ref : List.of("mian", "--output=x", "", "HEAD~1..HEAD")) {
      assertThatThrownBy(() -> Revision.resolve(root, ref))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("unknown revision '" + ref + "'. Name a commit");
    }
    assertThatThrownBy(() -> Revision.resolve(shallow, "HEAD~1"))
        .hasMessageContainingAll("shallow clone", "git fetch --unshallow");
    assertThat(Revision.resolve(root, "HEAD").mark(result()).warnings())
        .singleElement()
        .asString()
        .contains("--sources");
  }

  private Changes changes(String ref, String... files) throws IOException {
    return Revision.resolve(root.resolve("app"), ref).mark(result(files)).changes();
  }

  private Result result(String... files) throws IOException {
    Map<String, SourceFile> sources = new HashMap<>();
    for (String file : files) {
      sources.put(
          file, new SourceFile(file, Files.readString(root.resolve("app/" + file)), "app/" + file));
    }
    return new Result(
        List.of(),
        List.of(),
        ElementSet.EMPTY,
        sources,
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  private void write(String file, String text) throws IOException {
    Files.writeString(Files.createDirectories(root.resolve("app")).resolve(file), text);
  }

  private void commit() throws IOException {
    git.run("add", ".");
    git.run(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgSign=false",
        "commit",
        "-q",
        "-m",
        "Change");
  }
}
