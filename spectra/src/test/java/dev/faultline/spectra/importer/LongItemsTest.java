package dev.faultline.spectra.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

public class LongItemsTest {
  @Rule public final Inputs inputs = new Inputs();

  @Test
  public void everyFormatRefusesAnItemBeyondTheLimit() {
    Path file =
        inputs.file("matrix.txt", "<report name='" + "x".repeat(BoundedReader.MAX_CHARS + 100_000));
    inputs.file("spectra.csv", "name\n");

    for (ImportFormat format :
        List.of(
            ImportFormat.GZOLTAR, ImportFormat.CSV, ImportFormat.LCOV, ImportFormat.JACOCO_XML)) {
      Inputs.assertRefused(
          new Import(format, file), "matrix.txt", "more than 32,000,000 characters");
    }
  }

  @Test
  public void anXmlReportOnOneLongLineIsRead() {
    String padding =
        ("<sessioninfo id='" + "x".repeat(1000) + "'/>").repeat(BoundedReader.MAX_CHARS / 990);
    Path file =
        inputs.file(
            "t.xml",
            "<report>"
                + padding
                + "<package name='p'><sourcefile name='A.java'><line nr='1' mi='0' ci='1'/></sourcefile></package></report>");

    assertThat(Inputs.rows(new Import(ImportFormat.JACOCO_XML, file).read()))
        .containsExactly("t PASSED [p/A.java:1]");
  }

  @Test
  public void theXmlParserPrintsNothing() {
    PrintStream terminal = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      for (String text :
          List.of(
              "<report>\u00ff<",
              "<!DOCTYPE a [",
              "<!DOCTYPE a [ <!-- ",
              "<!DOCTYPE",
              "",
              "<?xml version='1")) {
        Path file = inputs.file("t.xml", text.getBytes(StandardCharsets.ISO_8859_1));
        Inputs.assertRefused(new Import(ImportFormat.JACOCO_XML, file), "well-formed XML");
      }
    } finally {
      System.setErr(terminal);
    }

    assertThat(printed.toString(UTF_8)).isEmpty();
  }
}
