package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** {@code run --failed} traces what fails, and keeps of the rest what no edit has outdated. */
public class SecondTryIT {
  private static final String TWO_FAULTS = "--tests=OrderTest,LabelTest,AbroadTest";

  @Rule public final Shop shop = new Shop();

  @Test
  public void keepsWhatIsStillValidUntilNothingFails() throws IOException {
    shop.runClasses(TWO_FAULTS, "--no-rerun");
    Result full = shop.result();

    assertThat(again().err()).contains("Reused 3 of", "dropped 0.");
    assertThat(export(shop.result())).isEqualTo(export(full));

    // Every element after this class gets another index.
    shop.edit(
        "main/java/shop/Label.java",
        "char first = word.charAt(word.length() - 1);",
        "int at = 0;\nchar first = word.charAt(at);");

    assertThat(again().err()).contains("Reused 2 of", "dropped 1 ", "may rank differently");
    assertThat(outcomes())
        .containsExactlyInAnyOrder(
            "paysInDollars PASSED", "twoWords PASSED", "smallOrder PASSED", "largeOrder FAILED");
    assertThat(export(shop.result()))
        .contains(
            export(full).stream().filter(row -> row.contains("Order")).toArray(String[]::new));

    shop.edit("test/java/shop/OrderTest.java", "690", "390");

    assertThat(again().err()).contains("Reused 2 of", "dropped 2 ");
    assertThat(outcomes())
        .containsExactlyInAnyOrder("paysInDollars PASSED", "twoWords PASSED", "largeOrder PASSED");

    Call green = again();

    assertThat(green.status()).isZero();
    assertThat(green.out()).contains("No test fails");
    assertThat(outcomes()).hasSize(3);
  }

  @Test
  public void withNoEarlierResultAnUntracedRunFindsTheFailures() throws IOException {
    Call run = shop.runClasses("--failed", "--no-rerun", "--exclude-tests=StockTest");

    assertThat(outcomes())
        .containsExactlyInAnyOrder("twoWords FAILED", "largeOrder FAILED", "paysInEuros PASSED");
    assertThat(run.err())
        .contains(
            "Only the failing tests were traced",
            "paysInEuros failed with the other tests and passed without them");
  }

  @Test
  public void aBuildsReportsNameTheFailures() throws IOException {
    Files.writeString(
        Files.createDirectories(shop.path("target/surefire-reports"))
            .resolve("TEST-shop.OrderTest.xml"),
        "<testsuite><testcase classname='shop.OrderTest' name='largeOrder'><failure/></testcase></testsuite>");

    shop.runBuild("--failed", "--no-rerun");

    assertThat(outcomes()).containsExactly("largeOrder FAILED");
    assertThat(shop.path("deliveries")).doesNotExist();
  }

  @Test
  public void withoutReportsTheBuildRunsUntraced() {
    Call run = shop.runBuild(TWO_FAULTS, "--failed", "--no-rerun");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(outcomes()).containsExactlyInAnyOrder("twoWords FAILED", "largeOrder FAILED");
  }

  private Call again() throws IOException {
    return shop.runClasses(TWO_FAULTS, "--failed", "--no-rerun", "--fail-on-red");
  }

  private List<String> outcomes() {
    return shop.result().rows().stream()
        .map(row -> row.id().replaceFirst(".*#", "") + " " + row.outcome())
        .toList();
  }

  /** Each row's lines and methods, by their locations. */
  private static List<String> export(Result result) {
    return result.rows().stream()
        .map(
            row ->
                row.id()
                    + Stream.of(row.hit(), row.slice().lines())
                        .map(set -> items(set, result.elements()))
                        .toList()
                    + items(
                        result.structure().methods().of(row), result.structure().methods().all()))
        .toList();
  }

  private static List<Element> items(ElementSet set, List<Element> all) {
    return Arrays.stream(set.toArray()).mapToObj(all::get).toList();
  }
}
