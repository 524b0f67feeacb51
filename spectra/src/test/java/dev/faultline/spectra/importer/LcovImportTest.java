package dev.faultline.spectra.importer;

import static dev.faultline.spectra.importer.Inputs.assertRefused;
import static dev.faultline.spectra.importer.Inputs.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;

public class LcovImportTest {
  private static final String TWO_TESTS =
      """
      TN:p_T_first
      SF:/home/shop/src/main/java/p/A.java
      FN:3,5,area
      FN:8,size
      FNDA:2,area
      FNDA:0,size
      BRDA:3,0,0,2
      BRDA:3,0,1,-
      DA:3,2,a2V5
      DA:8,0
      LF:2
      end_of_record
      TN:p_T_second
      SF:C:\\shop\\src\\main\\java\\p\\A.java
      FNL:0,8
      FNA:0,1,size
      DA:8,99999999999999999999
      end_of_record
      """;

  @Rule public final Inputs inputs = new Inputs();

  @Test
  public void eachTestNameIsARow() {
    Result result = lcov(TWO_TESTS).read();

    assertThat(rows(result))
        .containsExactly("p_T_first PASSED [p/A.java:3]", "p_T_second PASSED [p/A.java:8]");
    assertThat(result.rows())
        .extracting(row -> row.counts())
        .containsExactly(Counts.of(2), Counts.of(Integer.MAX_VALUE));
    assertThat(result.elements())
        .extracting(line -> line.method().signature())
        .containsExactly("p.A#area", "p.A#size");
    assertThat(result.structure().methods().byTest())
        .isEqualTo(Map.of("p_T_first", ElementSet.of(0), "p_T_second", ElementSet.of(1)));
    assertThat(result.structure().branches().reached().stream()).containsExactly(0);
    assertThat(result.warnings()).singleElement().asString().contains("--failing");
  }

  @Test
  public void withoutTestNamesEachFileIsARow() {
    inputs.file("a/lcov.info", "SF:A.java\nDA:1,1\nend_of_record\n");
    inputs.file("b/lcov.info", "TN:\nSF:A.java\nDA:1,0\nend_of_record\n");
    assertThat(rows(new Import(ImportFormat.LCOV, inputs.root()).read()))
        .containsExactly("a PASSED [A.java:1]", "b PASSED []");
  }

  @Test
  public void failingTestsAreFoundHoweverTheyAreSpelt() {
    for (String list :
        List.of(
            "p.T#second",
            "# failed\r\nsecond(p.T)\r\n\r\n",
            "--- p.T::second\njava.lang.Error\n\tat p.T")) {
      assertThat(failing(list).read().rows())
          .extracting(row -> row.failed())
          .containsExactly(false, true);
    }
    assertThat(failing("").read().warnings()).singleElement().asString().contains("lists no test");
    assertRefused(failing("p.T#first\np.T#third"), "line 2", "no test 'p.T#third'", "p_T_first");
  }

  @Test
  public void aMistakeIsNamedWithItsLine() {
    assertRefused(lcov("SF:A.java\nDA:1,many\n"), "line 2", "'many'");
    assertRefused(lcov("DA:1,1\n"), "line 1", "SF:");
    assertRefused(lcov("<html>"), "line 1", "no LCOV entry");
    assertRefused(lcov("SF:A.java\nDA:1,1\n"), "cut short");
  }

  private Import lcov(String text) {
    return new Import(ImportFormat.LCOV, inputs.file("run.info", text));
  }

  private Import failing(String list) {
    return new Import(
        ImportFormat.LCOV,
        lcov(TWO_TESTS).path(),
        List.of(),
        List.of(),
        inputs.file("failing", list));
  }
}
