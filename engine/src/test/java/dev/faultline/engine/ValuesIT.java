package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** Each line with a comment {@code // = value} must show that value in a failing test's chains. */
public class ValuesIT {
  private static final Path SOURCES = Path.of("src/test/resources/values");
  private static final String MARK = "// = ";

  @Rule public final Suites suites = new Suites();

  @Test
  public void eachStepShowsWhatFlowed() throws IOException {
    Result result = Faultline.run(project(), options().values(true));

    Map<Location, String> expected = new TreeMap<>();
    List<String> lines = Files.readAllLines(SOURCES.resolve("main/app/Kinds.java"));
    for (int i = 0; i < lines.size(); i++) {
      int mark = lines.get(i).indexOf(MARK);
      if (mark >= 0) {
        expected.put(
            new Location("app/Kinds.java", i + 1), lines.get(i).substring(mark + MARK.length()));
      }
    }
    Map<Location, String> shown = new TreeMap<>();
    steps(result).forEach(step -> shown.putIfAbsent(step.location(), text(step.observation())));
    assertThat(shown).containsAllEntriesOf(expected);
    assertThat(steps(result))
        .filteredOn(
            step -> step.detail().equals("array element") && step.observation().iteration() > 0)
        .map(step -> step.observation().value())
        .containsOnly("21");
  }

  @Test
  public void theApiRunsNoTestTwiceUnlessAsked() throws IOException {
    Result result = Faultline.run(project(), options());

    assertThat(steps(result))
        .allMatch(step -> step.observation().value().isEmpty())
        .anyMatch(step -> step.observation().iteration() == 3);
    assertThat(suites.path("turns")).hasSize(1);
  }

  @Test
  public void failuresThatShareACacheDoNotEachGetAJvm() throws IOException {
    Result result = Faultline.run(suites.compile("cached", Suites.JUNIT4), options().values(true));

    assertThat(result.rows()).hasSize(6).allMatch(row -> row.recording().hasValues());
    assertThat(
            result.rows().stream()
                .map(row -> row.chains().stream().anyMatch(step -> step.origin().endsWith("#a"))))
        .containsExactly(false, true, true, false, false, true);
    // The suite's, the shared one, and one each for the second and the third group.
    assertThat(suites.path("starts")).hasSize(4);
  }

  private static Stream<Step> steps(Result result) {
    return result.rows().stream().flatMap(row -> row.chains().stream());
  }

  private static String text(Observation seen) {
    return (seen.value().isEmpty() ? "nothing" : seen.value())
        + (seen.occurrence().isEmpty() ? "" : " (" + seen.occurrence() + ")");
  }

  private Options options() {
    return suites.options().workdir(suites.getRoot().toPath());
  }

  private Project project() throws IOException {
    Path main = suites.path("main");
    Suites.javac(SOURCES.resolve("main"), main, List.of(), "-g");
    Suites.javac(
        SOURCES.resolve("test"),
        suites.path("test"),
        Suites.join(List.of(main), Suites.JUNIT4),
        "-g");
    return Project.compiled(List.of(main), List.of(suites.path("test")), Suites.JUNIT4, List.of());
  }
}
