package dev.faultline.engine.rerun;

import static dev.faultline.spectra.Outcome.FAILED;
import static dev.faultline.spectra.Outcome.PASSED;
import static dev.faultline.spectra.Outcome.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Verification;
import dev.faultline.spectra.Verification.Mismatch;
import java.util.List;
import org.junit.Test;

public class VerifyTest {
  @Test
  public void listsEachOutcomeThatDiffers() {
    Verification found =
        Verify.compare(
            List.of(
                row("A#a", FAILED),
                row("A#b", PASSED),
                row("A#c", SKIPPED),
                row("A#d", FAILED),
                row("B#e", PASSED)),
            List.of(
                ran("A#a", PASSED), ran("A#b", FAILED), ran("A#c", PASSED), ran("A#d", FAILED)));

    assertThat(found)
        .isEqualTo(
            new Verification(
                4,
                1,
                List.of(
                    new Mismatch("A#a", FAILED, PASSED),
                    new Mismatch("A#b", PASSED, FAILED),
                    new Mismatch("A#c", SKIPPED, PASSED))));
  }

  @Test
  public void testsThatAReportNamesOtherwiseAreComparedByMethodOrClass() {
    Verification found =
        Verify.compare(
            List.of(
                row("A#a[0]", FAILED),
                row("A#a[1]", PASSED),
                row("B#b", FAILED),
                row("B#c", FAILED)),
            List.of(
                ran("A#a[x]", FAILED),
                ran("A#a[y]", PASSED),
                ran("B", FAILED),
                ran("B#Works", PASSED)));

    assertThat(found).isEqualTo(new Verification(4, 0, List.of(new Mismatch("B", FAILED, PASSED))));
  }

  @Test
  public void aFixtureThatFailsOnlyUnderTheAgentDiffers() {
    Verification found =
        Verify.compare(
            List.of(row("A#classMethod", FAILED)), List.of(ran("A#a", PASSED), ran("A#b", PASSED)));

    assertThat(found.mismatches()).containsExactly(new Mismatch("A", FAILED, PASSED));
  }

  private static TestOutcome ran(String id, Outcome outcome) {
    return new TestOutcome(id, outcome, "");
  }

  private static Row row(String id, Outcome outcome) {
    return new Row(
        id,
        outcome,
        Status.COMPLETE,
        "",
        0,
        "",
        ElementSet.EMPTY,
        Counts.UNKNOWN,
        Slice.EMPTY,
        List.of(),
        List.of());
  }
}
