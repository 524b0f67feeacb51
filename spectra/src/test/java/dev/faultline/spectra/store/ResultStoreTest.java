package dev.faultline.spectra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ResultStoreTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Result result = Samples.result(1, 30, 12);
  private Path out;
  private Path file;

  @Before
  public void store() {
    out = folder.getRoot().toPath().resolve("new/out");
    file = out.resolve(ResultStore.FILE_NAME);
    ResultStore.write(result, out);
  }

  @Test
  public void readsFromTheDirectoryOrTheFile() {
    assertThat(ResultStore.read(out)).isEqualTo(result);
    assertThat(ResultStore.read(file)).isEqualTo(result);
  }

  @Test
  public void keepsSetsThatSpanBitmapContainers() {
    Result wide = Samples.result(2, 70_000, 3);
    ResultStore.write(wide, out);
    assertThat(ResultStore.read(out).equals(wide)).isTrue();
  }

  @Test
  public void leavesOutThePartsThatAreNotAskedFor() {
    Result read = ResultStore.read(out, Set.of(Part.FAILED_CRITERIA));

    assertThat(read.sources()).isEmpty();
    for (int i = 0; i < result.rows().size(); i++) {
      Row whole = result.rows().get(i);
      Row row = read.rows().get(i);
      assertThat(row.hit()).isEqualTo(whole.hit());
      assertThat(row.counts()).isEqualTo(Counts.UNKNOWN);
      assertThat(row.slice()).isEqualTo(Slice.EMPTY);
      assertThat(row.criteria()).hasSize(whole.failed() ? whole.criteria().size() : 0);
    }
  }

  @Test
  public void ignoresASectionThatItDoesNotKnow() throws IOException {
    Map<String, ByteBuffer> sections = ResultWriter.sections(result);
    sections.put("later", ByteBuffer.wrap(new byte[] {1, 2, 3}));
    try (OutputStream stream = Files.newOutputStream(file)) {
      SectionFile.write(sections, stream);
    }
    assertThat(ResultStore.read(out)).isEqualTo(result);
  }

  @Test
  public void replacesOnlyItsOwnFile() throws IOException {
    Path notes = Files.writeString(out.resolve("notes.txt"), "mine");
    Result next = Samples.result(3, 5, 2);

    ResultStore.write(next, out);

    assertThat(ResultStore.read(out)).isEqualTo(next);
    assertThat(notes).hasContent("mine");
    assertThat(out.toFile().list()).containsOnly("notes.txt", ".gitignore", ResultStore.FILE_NAME);
  }

  @Test
  public void onlyADirectoryOfItsOwnIsIgnoredByGit() throws IOException {
    Path theirs = Files.createDirectory(out.resolve("theirs"));
    Files.writeString(theirs.resolve("notes.txt"), "mine");

    ResultStore.write(result, theirs);

    assertThat(theirs.resolve(".gitignore")).doesNotExist();
    assertThat(Files.readAllLines(out.resolve(".gitignore"))).contains("*");
  }

  @Test
  public void leavesAForeignFileOfTheSameNameAlone() throws IOException {
    Files.writeString(file, "somebody's work");

    assertThatThrownBy(() -> ResultStore.write(result, out))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("not a Faultline result");
    assertThat(file).hasContent("somebody's work");
  }

  @Test
  public void aFailedWriteKeepsTheEarlierResult() {
    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    stream -> {
                      stream.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContaining("No space");

    assertThat(ResultStore.read(out)).isEqualTo(result);
    assertThat(out.toFile().list()).containsOnly(".gitignore", ResultStore.FILE_NAME);
  }

  @Test
  public void refusesAFileAsTheOutputDirectory() {
    assertThatThrownBy(() -> ResultStore.checkWritable(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("is a file, not a directory", "--out");
  }

  @Test
  public void saysWhenThereIsNoResult() {
    assertRefused(out.getParent(), "holds no result");
    assertRefused(out.resolve("absent"), "does not exist");
  }

  @Test
  public void refusesANewerFormat() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    ByteBuffer.wrap(bytes).putInt(SectionFile.SIGNATURE_BYTES, SectionFile.VERSION + 1);
    assertRefused(Files.write(file, bytes), "newer Faultline");
  }

  @Test
  public void refusesEveryTruncationAndEveryChangedByte() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    for (int i = 0; i < whole.length; i++) {
      byte[] cut = Arrays.copyOf(whole, i);
      byte[] changed = whole.clone();
      changed[i] ^= 0x10;
      assertThatThrownBy(() -> ResultStore.decode(cut, Set.of(), "f"))
          .hasMessageContaining("f is damaged: it is cut short");
      assertThatThrownBy(() -> ResultStore.decode(changed, Set.of(), "f"))
          .isInstanceOf(InputException.class);
    }
  }

  private static void assertRefused(Path path, String message) {
    assertThatThrownBy(() -> ResultStore.read(path))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
