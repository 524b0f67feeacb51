package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.faultline.spectra.Location;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** Five failures with five causes get five groups and their verdicts, however the tests start. */
public class FiveGroupsIT {
  @Rule public final Shop shop = new Shop();

  @Test
  public void compiledClasses() throws IOException {
    Call run = shop.runClasses("--fail-on-red");

    assertThat(run.status()).as(run.err()).isOne();
    assertFiveGroups();
  }

  @Test
  public void maven() throws IOException {
    Call run = shop.runBuild("--verify");

    assertThat(run.status()).as(run.err()).isZero();
    assertFiveGroups();
    assertThat(run.out())
        .contains(
            "of 8 tests had another outcome.",
            "shop.MonitorTest#runsUnwatched failed under the agent, and passed without it")
        .doesNotContain("paysInEuros failed under");
    assertThat(shop.path("target/surefire-reports/TEST-shop.OrderTest.xml"))
        .content()
        .contains("smallOrder");
  }

  @Test
  public void gradle() throws IOException {
    assumeTrue(
        "gradle is not on the PATH",
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(bin -> Files.exists(Path.of(bin, "gradle"))));
    Files.delete(shop.path("pom.xml"));

    Call run = shop.runBuild();

    assertThat(run.status()).as(run.err()).isZero();
    assertFiveGroups();
  }

  @Test
  public void withoutRerunsNoTestRunsTwice() throws IOException {
    shop.runClasses("--no-rerun", "--budget=1");

    assertThat(shop.runs()).isOne();
    assertThat(groups()).map(group -> group.path("verdict").asText()).containsOnly("unknown");
  }

  private void assertFiveGroups() throws IOException {
    JsonNode groups = groups();

    assertThat(groups)
        .map(
            group ->
                group.path("verdict").asText()
                    + " "
                    + group.path("tests").findValuesAsText("id")
                    + " "
                    + group.path("polluter").asText())
        .containsExactlyInAnyOrder(
            "real [shop.OrderTest#largeOrder] ",
            "real [shop.LabelTest#twoWords] ",
            "flaky [shop.StockTest#isReady] ",
            "order-dependent [shop.PriceTest#paysInEuros] shop.AbroadTest#paysInDollars",
            "tracing [shop.MonitorTest#runsUnwatched] ");
    assertThat(groups).map(group -> group.path("verdict").asText()).startsWith("real", "real");
    assertThat(groups.findValuesAsText("value")).contains("250", "'e'", "\"USD\"");
    assertThat(shop.result().rows())
        .filteredOn(row -> row.id().endsWith("paysInEuros"))
        .map(row -> row.verdict().pollutingLine())
        .containsExactly(new Location("shop/Currency.java", 7));
  }

  private JsonNode groups() throws IOException {
    return new ObjectMapper()
        .readTree(Call.faultline("diagnose", shop.path("out"), "--format", "json").out())
        .path("groups");
  }
}
