package dev.faultline.engine.rerun;

import static dev.faultline.spectra.Outcome.FAILED;
import static dev.faultline.spectra.Outcome.PASSED;
import static dev.faultline.spectra.Outcome.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Verification.Mismatch;
import java.util.Map;
import org.junit.Test;

public class VerifyTest {
  @Test
  public void listsEachOutcomeThatDiffers() {
    assertThat(
            Verify.mismatches(
                Map.of("A#a", FAILED, "A#b", PASSED, "A#c", SKIPPED, "A#d", FAILED, "B#e", FAILED),
                Map.of("A#a", PASSED, "A#b", FAILED, "A#c", PASSED, "A#d", FAILED)))
        .containsExactlyInAnyOrder(
            new Mismatch("A#a", FAILED, PASSED),
            new Mismatch("A#b", PASSED, FAILED),
            new Mismatch("A#c", SKIPPED, PASSED));
  }

  @Test
  public void aFixtureThatFailsInOneRunDiffers() {
    assertThat(
            Verify.mismatches(
                Map.of("A#classMethod", FAILED, "B#b", PASSED),
                Map.of("A#a", PASSED, "B#classMethod", FAILED)))
        .containsExactlyInAnyOrder(
            new Mismatch("A#classMethod", FAILED, PASSED),
            new Mismatch("B#classMethod", PASSED, FAILED));
  }
}
