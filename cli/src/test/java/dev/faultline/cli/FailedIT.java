package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;

/** {@code run --failed} finds every failure, traces their classes, and starts few builds. */
public class FailedIT {
  private static final String STEADY = "--exclude-tests=StockTest,MonitorTest";

  @Rule public final Shop shop = new Shop();

  @Test
  public void fromNothingKnownUntilTheWholeSuiteIsGreen() throws IOException {
    again();

    // The price fails only after a test of another class, which is therefore traced too.
    assertThat(failures()).containsExactlyInAnyOrder("twoWords", "largeOrder", "paysInEuros");

    shop.edit("main/java/shop/Label.java", "word.length() - 1", "0");
    shop.edit("test/java/shop/OrderTest.java", "690", "390");
    Call known = again("--exclude-tests=PriceTest");

    assertThat(known.status()).isZero();
    assertThat(known.out()).contains("tests passed, and none was traced");
    assertThat(shop.result().rows()).isEmpty();
  }

  @Test
  public void aFailureThatIsMendedDoesNotHideANewOne() throws IOException {
    Call first = again("--tests=OrderTest#largeOrder");

    assertThat(tests()).containsExactlyInAnyOrder("smallOrder", "largeOrder");
    assertThat(first.out()).contains("(only 1 test class ran)");

    shop.edit("test/java/shop/OrderTest.java", "690", "390");

    assertThat(again("--exclude-tests=PriceTest").status()).isEqualTo(1);
    assertThat(failures()).containsExactly("twoWords");
  }

  @Test
  public void aMistypedTestIsNamedWhetherTracedAtOnceOrSearchedFor() throws IOException {
    assertThat(again("--tests=OrderTest,OrderTest#typo,TypoTest").err())
        .contains("No test ran for OrderTest#typo, TypoTest,");
    assertThat(again("--tests=Order*,Typo*").err()).contains("No test ran for Typo*,");
    assertThat(again("--tests=OrderTest#largeOrder").err()).doesNotContain("No test ran");
  }

  @Test
  public void aBuildStartsOnceAndThenOnlyAfterAnEdit() throws IOException {
    String pom = Files.readString(shop.path("pom.xml"));
    Files.writeString(
        shop.path("pom.xml"),
        pom.replaceFirst(
                "(?s)<environmentVariables>.*</environmentVariables>",
                "<disableXmlReport>true</disableXmlReport>")
            .replace("</argLine>", " -Dshop.variable=PATH</argLine>"));
    String[] options = {"--failed", "--no-rerun", STEADY + ",PriceTest"};

    shop.runBuild(options);

    assertThat(failures()).containsExactlyInAnyOrder("twoWords", "largeOrder");
    assertThat(tests()).doesNotContain("paysInDollars");
    assertThat(log()).containsOnlyOnce("Scanning for projects");

    shop.runBuild(options);

    assertThat(failures()).containsExactlyInAnyOrder("twoWords", "largeOrder");
    assertThat(log()).doesNotContain("Scanning for projects");

    shop.edit("test/java/shop/OrderTest.java", "690", "390");
    Call edited = shop.runBuild(options);

    assertThat(failures()).containsExactly("twoWords");
    assertThat(edited.err()).contains("OrderTest#largeOrder failed earlier, and passes now");
    assertThat(log()).contains("Scanning for projects").doesNotContain("AbroadTest");
  }

  @Test
  public void passingTestsShareAnAllowanceThatNoFailureNeeds() throws IOException {
    String heavy =
        IntStream.range(0, 36)
            .mapToObj("@Test public void heavy%d() { sum(2_000_000); }"::formatted)
            .collect(Collectors.joining("\n"));
    Files.writeString(
        shop.path("src/test/java/shop/HugeTest.java"),
        """
        package shop;
        import org.junit.*;
        @FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
        public class HugeTest {
          int sum(int count) { int sum = 0; for (int i = 0; i < count; i++) sum += Math.abs(i); return sum; }
          @Test public void early() { Assert.assertNotEquals(0, sum(20_000)); }
          %s
          @Test public void late() { Assert.assertNotEquals(0, sum(20_000)); }
          @Test public void wrong() { Assert.assertEquals(0, sum(20_000)); }
        }"""
            .formatted(heavy));

    shop.runClasses("--failed", "--tests=HugeTest#wrong");

    assertThat(
            shop.result().rows().stream()
                .filter(row -> row.status() == Status.COMPLETE)
                .map(FailedIT::method))
        .containsExactly("early", "wrong");
  }

  private Call again(String... options) throws IOException {
    List<String> all = new ArrayList<>(List.of("--failed", "--no-rerun", "--fail-on-red", STEADY));
    all.addAll(List.of(options));
    return shop.runClasses(all.toArray(String[]::new));
  }

  private String log() throws IOException {
    return Files.readString(shop.path("out/faultline-tests.log"));
  }

  private List<String> tests() {
    return shop.result().rows().stream().map(FailedIT::method).toList();
  }

  private List<String> failures() {
    return shop.result().rows().stream().filter(Row::failed).map(FailedIT::method).toList();
  }

  private static String method(Row row) {
    return row.id().replaceFirst(".*#", "");
  }
}
