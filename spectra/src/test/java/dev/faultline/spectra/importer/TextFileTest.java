package dev.faultline.spectra.importer;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class TextFileTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void shortAndLongTextReadsTheSameHoweverItWasSaved() throws IOException {
    for (String text : List.of("", "a", "é", "p.T#größe", "“5 €”", "int a;\n".repeat(9000) + "ü")) {
      for (Charset charset : List.of(UTF_8, Charset.forName("windows-1252"))) {
        assertReads(text.getBytes(charset), text);
      }
      for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
        assertReads(("\uFEFF" + text).getBytes(charset), text);
      }
    }
    assertReads("日本語 😀".getBytes(UTF_8), "日本語 😀");
  }

  private void assertReads(byte[] bytes, String text) throws IOException {
    assertThat(TextFile.decode(bytes)).isEqualTo(text);
    assertThat(TextFile.read(Files.write(folder.newFile().toPath(), bytes))).isEqualTo(text);
  }
}
