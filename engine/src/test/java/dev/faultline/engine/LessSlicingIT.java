package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.coverage.Coverage;
import dev.faultline.spectra.coverage.CoverageCriterion;
import java.io.IOException;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** Asking for less changes nothing in what is still computed. */
public class LessSlicingIT {
  @Rule public final Suites suites = new Suites();
  private Project project;
  private Result full;

  @Before
  public void runInFull() throws IOException {
    project = suites.compile("focus", Suites.JUNIT4);
    full = Faultline.run(project, suites.options());
  }

  @Test
  public void focusCoversEveryTestAndSlicesTheClassesWithAFailure() throws IOException {
    Result focused = Faultline.run(project, suites.options().focusFailures(true));

    for (String test : new String[] {"testFails", "testChecksASuspect", "testOnlyRunsASuspect"}) {
      assertThat(Suites.row(focused, test).slice()).isEqualTo(Suites.row(full, test).slice());
      assertThat(Suites.row(focused, test).status()).isEqualTo(Status.COMPLETE);
    }
    assertThat(Suites.row(focused, "testElsewhere").status()).isEqualTo(Status.NOT_SLICED);
    assertThat(Suites.rows(focused)).isEqualTo(Suites.rows(full));
    assertThat(focused.isPartial()).isFalse();
    assertThat(Coverage.of(focused).total().get(CoverageCriterion.BRANCH))
        .isEqualTo(Coverage.of(full).total().get(CoverageCriterion.BRANCH));
  }

  @Test
  public void hitOnlyGivesTheSameLinesAndCounts() throws IOException {
    Result counted = Faultline.run(project, suites.options().hitOnly(true));

    // The class nested in the abstract test is not among them.
    assertThat(counted.rows()).hasSize(4);
    for (Row row : full.rows()) {
      assertThat(Suites.row(counted, row.id()).hit()).isEqualTo(row.hit());
      assertThat(Suites.row(counted, row.id()).counts()).isEqualTo(row.counts());
    }
  }
}
