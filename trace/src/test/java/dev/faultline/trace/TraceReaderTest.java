package dev.faultline.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class TraceReaderTest {
  private static final List<String> WHOLE =
      List.of("class a/A 7 [ENTER, FIELD_READ]", "a.T#ä PASSED", "a.T#two FAILED boom");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final List<String> read = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private Path directory;
  private Path file;

  private final TraceListener listener =
      new TraceListener() {
        @Override
        public void tracedClass(TracedClass traced) {
          List<Site.Kind> kinds = traced.methods.get(0).sites.stream().map(s -> s.kind).toList();
          read.add("class " + traced.name + " " + traced.firstSite + " " + kinds);
        }

        @Override
        public void type(int id, List<String> classes, List<String> interfaces) {}

        @Override
        public void span(RecordedSpan span) {
          String failure = span.verdict == Verdict.FAILED ? " " + span.failure : "";
          read.add(span.name + " " + span.verdict + failure);
        }

        @Override
        public void warning(String message) {
          warnings.add(message);
        }
      };

  @Before
  public void writeTwoTests() throws IOException {
    directory = folder.getRoot().toPath();
    file = directory.resolve(TraceFormat.fileName("jvm", 0));
    TraceWriter writer = new TraceWriter(folder.getRoot(), "jvm", null);
    List<Site> sites =
        List.of(
            new Site(Site.Kind.ENTER, 0, -1, 0, false),
            new Site(Site.Kind.FIELD_READ, 0, 1, Site.OBJECT, true));
    TracedMethod method = new TracedMethod(0, TracedMethod.Detail.FULL, sites);
    writer.tracedClass(new TracedClass("a/A", "", new byte[] {1, 2}, 7, List.of(method)));
    writer.name(1, "a.T#ä");
    writer.end(1, Verdict.PASSED, 0, 5, "");
    writer.name(2, "a.T#two");
    writer.end(2, Verdict.FAILED, 0, 5, "boom");
    writer.close();
  }

  private void readAll(boolean delete) throws IOException {
    read.clear();
    warnings.clear();
    try (TraceReader reader = new TraceReader(directory, "jvm", delete, listener)) {
      reader.finish();
    }
  }

  @Test
  public void readsWhatWasWritten() throws IOException {
    assertThat(TraceReader.jvms(directory)).containsExactly("jvm");
    readAll(false);
    assertThat(read).isEqualTo(WHOLE);
    assertThat(warnings).isEmpty();
  }

  @Test
  public void followsAFileThatGrowsByteByByte() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, new byte[0]);
    try (TraceReader reader = new TraceReader(directory, "jvm", false, listener)) {
      for (byte each : bytes) {
        Files.write(file, new byte[] {each}, StandardOpenOption.APPEND);
        reader.poll();
      }
    }
    assertThat(read).isEqualTo(WHOLE);
  }

  @Test
  public void everyTruncationKeepsWhatIsWholeAndInventsNoOutcome() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    for (int length = 0; length < bytes.length; length++) {
      Files.write(file, Arrays.copyOf(bytes, length));
      readAll(false);
      List<String> ended = read.stream().filter(each -> !each.endsWith("DIED")).toList();
      assertThat(ended).isEqualTo(WHOLE.subList(0, ended.size())).isNotEqualTo(WHOLE);
    }
    assertThat(read).endsWith("a.T#ä PASSED");
  }

  @Test
  public void aWriterThatGaveUpIsNoticedWhereverItsLastWriteEnded() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    for (int length = 0; length <= bytes.length; length++) {
      TraceWriter writer = new TraceWriter(folder.getRoot(), "jvm", null);
      writer.close();
      Files.write(file, Arrays.copyOf(bytes, length));
      writer.abandon();
      readAll(true);
      assertThat(warnings).as("%d bytes", length).singleElement().asString().contains("cut short");
      assertThat(folder.getRoot().list()).isEmpty();
    }
  }

  @Test
  public void everyFlippedByteIsNoticed() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    for (int at = TraceFormat.HEADER_BYTES; at < bytes.length; at++) {
      byte[] damaged = bytes.clone();
      damaged[at] ^= 0x10;
      Files.write(file, damaged);
      readAll(false);
      assertThat(warnings).as("byte %d", at).hasSize(1);
    }
  }

  @Test
  public void aNewerFormatIsRefused() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    bytes[7] = TraceFormat.VERSION + 1;
    Files.write(file, bytes);
    assertThatThrownBy(() -> readAll(false)).hasMessageContaining("upgrade Faultline");
  }

  @Test
  public void anEncryptedTraceShowsNothingWithoutItsKey() throws IOException {
    byte[] key = new byte[ChaCha20.KEY_BYTES];
    key[5] = 1;
    TraceWriter writer = new TraceWriter(folder.getRoot(), "jvm", key);
    for (int span = 1; span <= 3; span++) {
      writer.name(span, "t" + span);
      for (int chunk = 0; span == 2 && chunk < 9; chunk++) {
        writer.objects(span, new Encoder().raw(new byte[1 << 20], 1 << 20));
      }
      writer.end(span, Verdict.FAILED, 0, 0, "hunter2");
      writer.flush();
      writer.roll();
    }
    writer.close();

    assertThat(folder.getRoot().listFiles())
        .hasSize(2)
        .noneMatch(part -> contentOf(part, ISO_8859_1).contains("hunter2"));
    assertThatThrownBy(() -> readAll(false)).hasMessageContaining("only by the run that wrote it");
    try (TraceReader reader = new TraceReader(directory, "jvm", false, listener).withKey(key)) {
      reader.finish();
    }
    assertThat(read).containsExactly("t1 FAILED hunter2", "t2 FAILED hunter2", "t3 FAILED hunter2");
  }

  @Test
  public void aLargeTraceGoesOnInPartsThatCanBeDeleted() throws IOException {
    TraceWriter writer = new TraceWriter(folder.getRoot(), "jvm", null);
    for (int span = 1; span <= 2; span++) {
      writer.name(span, "t" + span);
      for (int chunk = 0; span == 1 && chunk < 9; chunk++) {
        writer.objects(span, new Encoder().raw(new byte[1 << 20], 1 << 20));
      }
      writer.end(span, Verdict.PASSED, 0, 0, "");
      writer.flush();
      writer.roll();
    }
    writer.close();
    assertThat(folder.getRoot().list()).hasSize(2);
    readAll(true);
    assertThat(read).containsExactly("t1 PASSED", "t2 PASSED");
    assertThat(folder.getRoot().list()).isEmpty();
  }
}
