package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/**
 * Kotlin, Spock and Lombok, built by their own tools. A line's comment names the tests whose slice
 * holds it or lacks it, or says that it is no element. The cases are model-labelled.
 */
public class LanguagesIT {
  private static final Pattern MARK = Pattern.compile("// (in|out|none):? ?(.*)");

  @Rule public final Suites suites = new Suites();

  @Test
  public void slicesHoldTheMarkedLines() throws IOException {
    Path project = suites.copy(Path.of("src/test/resources/projects/languages"), "languages");

    Result result = Faultline.run(Project.in(project), suites.options());

    List<Location> elements = result.elements().stream().map(Element::location).toList();
    List<String> wrong = new ArrayList<>();
    for (String file : elements.stream().map(Location::file).distinct().toList()) {
      List<String> lines = result.sources().get(file).text().lines().toList();
      assertThat(elements)
          .noneMatch(line -> line.file().equals(file) && line.line() > lines.size());
      for (int number = 1; number <= lines.size(); number++) {
        Matcher mark = MARK.matcher(lines.get(number - 1));
        Location line = new Location(file, number);
        if (mark.find() && !holds(result, elements.indexOf(line), mark.group(1), mark.group(2))) {
          wrong.add(line + " " + mark.group());
        }
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(
            result.rows().stream()
                .filter(row -> row.status() != Status.COMPLETE)
                .map(row -> row.id() + " " + row.reason()))
        .isEmpty();
    assertThat(result.rows().stream().filter(row -> !row.failed()).map(Row::id))
        .containsExactly("bank.BankTest#table");
    assertThat(result.path(new Location("billing/Money.kt", 1)))
        .isEqualTo("kotlin/src/main/kotlin/Money.kt");
    assertThat(result.warnings()).isEmpty();
  }

  private static boolean holds(Result result, int element, String kind, String tests) {
    if (kind.equals("none") || element < 0) {
      return kind.equals("none") && element < 0;
    }
    return Stream.of(tests.split(" "))
        .allMatch(
            test ->
                Suites.row(result, "#" + test).slice().lines().contains(element)
                    == kind.equals("in"));
  }
}
