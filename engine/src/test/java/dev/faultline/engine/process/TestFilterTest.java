package dev.faultline.engine.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class TestFilterTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void commasInsideAnInvocationDoNotSplit() {
    assertThat(TestFilter.parse(List.of("a.B#c[1, [2,3]], a.D"), List.of()).includes())
        .containsExactly("a.B#c[1, [2,3]]", "a.D");
  }

  @Test
  public void aFileReadsAlikeHoweverItWasSaved() throws IOException {
    String text = "\ufeff# the order\r\na.B#größe \r\n\r\na.B#c[1,2]\r\n";

    assertThat(read(text.getBytes(UTF_8)))
        .isEqualTo(read(text.getBytes(UTF_16LE)))
        .isEqualTo(read(text.substring(1).getBytes(ISO_8859_1)))
        .isEqualTo(new TestFilter(List.of("a.B#größe", "a.B#c[1,2]"), List.of(), true));
  }

  @Test
  public void anEmptyFileDoesNotMeanEveryTest() {
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> read(new byte[0]))
        .withMessageContaining("names no test");
  }

  private TestFilter read(byte[] bytes) throws IOException {
    return TestFilter.parse(
        List.of("@" + Files.write(folder.newFile().toPath(), bytes)), List.of());
  }
}
