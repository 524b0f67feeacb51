package dev.faultline.benchmarks.speed;

import static dev.faultline.spectra.Outcome.FAILED;
import static dev.faultline.spectra.Outcome.PASSED;
import static dev.faultline.spectra.Outcome.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.benchmarks.process.PlainTests.Ended;
import dev.faultline.benchmarks.process.Usage;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

public class StandingTest {
  private static final List<Trial> PLAIN = List.of(trial(1), trial(2), trial(4));
  private static final List<Standing> STANDINGS =
      List.of(
          new Standing("a<b", Tool.PLAIN, PLAIN, PLAIN),
          new Standing("a<b", Tool.FAULTLINE, List.of(trial(5), trial(6), trial(16)), PLAIN));

  @Test
  public void dividesEachRoundByItsOwnPlainRun() {
    assertThat(SpeedTable.of(STANDINGS))
        .contains("| 6.0 | 4.00 (3.00 to 5.00) | 4.00 (3.00 to 5.00) | 3 | 2.0 | 0.50 | equal |")
        .contains("| a<b | 0 | 25.00% | 50.00% | 1.00% |");
  }

  @Test
  public void drawsBarsInProportion() throws Exception {
    NodeList bars =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(Chart.of(STANDINGS))))
            .getElementsByTagName("rect");
    assertThat(((Element) bars.item(1)).getAttribute("width")).isEqualTo("368.0");
    assertThat(((Element) bars.item(2)).getAttribute("width")).isEqualTo("92.0");
  }

  @Test
  public void comparesOutcomesWhateverTheInvocationsAreCalled() {
    Trial plain = trial(1, new Ended("A#a[x]", PASSED), new Ended("A#a[x]", FAILED));
    Ended skipped = new Ended("A#b", SKIPPED);
    assertThat(trial(1, new Ended("A#a[2]", FAILED), new Ended("A#a", PASSED), skipped))
        .returns(0, same -> same.differences(plain));
    assertThat(trial(1, new Ended("A#a", PASSED), new Ended("A#a", PASSED)).differences(plain))
        .isEqualTo(1);
    assertThat(trial(1).differences(plain)).isEqualTo(2);
  }

  @Test
  public void readsGzoltarsUnquotedNames() {
    String csv = "name,outcome,runtime,stacktrace\nA#a[1,2],PASS,7,\nA#b,FAIL,9,got ,PASS,1\n";
    assertThat(GzoltarTrials.outcomes(csv))
        .containsExactly(new Ended("A#a[1,2]", PASSED), new Ended("A#b", FAILED));
  }

  private static Trial trial(double seconds, Ended... tests) {
    Usage usage = new Usage(seconds, seconds, 3_000_000, 2_000_000);
    return new Trial(usage, 500_000, List.of(tests), new SliceSizes(0.25, 0.5, 0.01));
  }
}
