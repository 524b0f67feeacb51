package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import dev.faultline.spectra.Attempt;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/**
 * Choosing tests only narrows what a build runs. The project has an excludes file, Failsafe, nested
 * tests, Cucumber, a JUnit 3 suite, and a TestNG suite file with retries.
 */
public class NarrowingIT {
  private static final String SMALL =
      "p.FeaturesTest#doubles[features/small.feature: Small numbers]";
  private static final String LARGE =
      "p.FeaturesTest#doubles[features/large.feature: Large numbers]";

  @Rule public final Suites suites = new Suites();

  private Result run(Options options, String... command) throws IOException {
    Path project = suites.copy(Path.of("src/test/resources/projects/choice"), "choice");
    return Faultline.run(Project.command(project, List.of(command)), options.hitOnly(true));
  }

  @Test
  public void exclusions() throws IOException {
    Result result = run(suites.options().excludeTests(List.of("p.OtherTest", "*#*ther", LARGE)));

    assertThat(result.rows())
        .extracting(Row::id)
        .containsExactlyInAnyOrder(
            "p.ATest#top",
            "p.ATest$Inner#fails",
            SMALL,
            "p.BIT#it",
            "old.Member#testTop",
            "ng.Listed#top");
    assertThat(Suites.row(result, "Listed#top").attempts())
        .extracting(Attempt::outcome)
        .containsExactly(Outcome.FAILED, Outcome.FAILED, Outcome.PASSED);
  }

  @Test
  public void namedTestsRunOnce() throws IOException {
    Result result =
        run(
            suites
                .options()
                .tests(
                    List.of(
                        "BIT", "p.SlowTest", "old.Member#testOther", "p.FeaturesTest#doubles[2]")));

    assertThat(result.rows())
        .extracting(Row::id)
        .containsExactlyInAnyOrder("p.BIT#it", "old.Member#testOther", SMALL, LARGE);
  }

  @Test
  public void maven4() throws IOException {
    String home = System.getenv("FAULTLINE_TEST_MAVEN4");
    assumeTrue("FAULTLINE_TEST_MAVEN4 names no Maven 4", home != null);

    Result result =
        run(
            suites.options().tests(List.of("ATest#*")),
            home + "/bin/mvn",
            "-B",
            "test",
            "-pl",
            "jupiter");

    assertThat(Suites.rows(result))
        .containsExactlyInAnyOrder(
            "p.ATest#top PASSED [twice]", "p.ATest$Inner#fails FAILED [twice]");
  }
}
