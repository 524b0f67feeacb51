package dev.faultline.spectra.importer;

import static dev.faultline.spectra.importer.Inputs.assertRefused;
import static dev.faultline.spectra.importer.Inputs.rows;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Status;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

public class CsvImportTest {
  private static final String CLEAN =
      """
      test,outcome,p/B.java:7,p/A.java:3
      T#größe,failed,4,1
      "T#b[1, 2]",passed,0,1
      """;

  @Rule public final Inputs inputs = new Inputs();

  @Test
  public void readsRowsCountsAndOutcomes() {
    Result result = csv(CLEAN).read();

    assertThat(rows(result))
        .containsExactly(
            "T#größe FAILED [p/A.java:3, p/B.java:7]", "T#b[1, 2] PASSED [p/A.java:3]");
    assertThat(result.rows().get(0).counts()).isEqualTo(Counts.of(1, 4));
    assertThat(result.rows().get(0).status()).isEqualTo(Status.NOT_SLICED);
  }

  @Test
  public void aFileAsPeopleSaveItReadsLikeACleanOne() {
    Result clean = csv(CLEAN).read();
    for (String saved :
        List.of(
            "\uFEFF" + CLEAN.replace("\n", "\r\n"),
            CLEAN.replace("\n", "\r").replace(",4,", ",4.00E+00,"),
            "Coverage of the shop, March\n\n" + CLEAN.replace("\n", "\n,,,\n\n"),
            "sep=;\nTest;OUTCOME;p/B.java:7;p/A.java:3;;\nT#größe;FAIL;4,0;x;;\nT#b[1, 2];Pass;;TRUE;;",
            "p\\A.java:3\tResult\tp/B.java:7\t Test name \n1\t-\t4\tT#größe\n1\t+\t0\tT#b[1, 2]\n")) {
      assertThat(csv(saved).read()).as(saved).isEqualTo(clean);
    }
    for (byte[] encoded : List.of(CLEAN.getBytes(ISO_8859_1), CLEAN.getBytes(UTF_16))) {
      assertThat(new Import(ImportFormat.CSV, inputs.file("m.csv", encoded)).read())
          .isEqualTo(clean);
    }
  }

  @Test
  public void aColumnOfRemarksIsLeftOutWithAWarning() {
    Result result = csv("test,Remarks,outcome,A.java:1\nt,slow,fail,1\n").read();

    assertThat(rows(result)).containsExactly("t FAILED [A.java:1]");
    assertThat(result.warnings()).singleElement().asString().contains("'Remarks'");
  }

  @Test
  public void aRepeatedNameGetsASuffix() {
    assertThat(rows(csv("test,outcome,A.java:1\nt,pass,1\nt,fail,0\n").read()))
        .containsExactly("t PASSED [A.java:1]", "t[2] FAILED []");
  }

  @Test
  public void aMistakeIsNamedWithItsLine() {
    assertRefused(csv("Title\n" + CLEAN + "\nT#c,maybe,0,1\n"), "line 6", "'maybe'");
    assertRefused(csv(CLEAN + "T#c,passed,1.000,1\n"), "line 4", "'p/B.java:7'", "'1.000'");
    assertRefused(csv(CLEAN + "T#c,passed,-1,1\n"), "line 4", "'-1'");
    assertRefused(csv(CLEAN + "T#c,passed,1\n"), "line 4", "3 cells");
    assertRefused(csv(CLEAN + "T#c,passed,1,1,1\n"), "line 4", "no heading");
    assertRefused(csv(CLEAN + "\"T#c,passed,1,1\n"), "line 4", "quoted cell");
    assertRefused(csv("test,outcome,seconds\n"), "line 1", "no heading names a line");
    assertRefused(csv("test,outcome,A.java:1,A.java:1\n"), "line 1", "two columns");
    assertRefused(csv("test,A.java:1,A.java:2\n"), "line 1", "'outcome'");
    assertRefused(csv("test,outcome,A.java:1\n"), "no tests");
    assertRefused(csv(""), "no header");
  }

  @Test
  public void takesSourcesOnlyFromInsideTheirRoots() {
    inputs.file("src/p/A.java", "// größe".getBytes(ISO_8859_1));
    inputs.file("Other.java", "not a source");
    Import data =
        new Import(
            ImportFormat.CSV,
            inputs.file("m.csv", "test,outcome,p/A.java:1,../Other.java:1\nt,fail,1,1"),
            List.of(),
            List.of(inputs.root().resolve("src")),
            null);

    assertThat(data.read().sources()).containsOnlyKeys("p/A.java");
    assertThat(data.read().sources().get("p/A.java").text()).isEqualTo("// größe");
  }

  private Import csv(String text) {
    return new Import(ImportFormat.CSV, inputs.file("m.csv", text));
  }
}
