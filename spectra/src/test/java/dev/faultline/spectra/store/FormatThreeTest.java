package dev.faultline.spectra.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Chance;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Partial;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.recording.Inspector;
import dev.faultline.spectra.recording.Recording;
import java.nio.file.Path;
import java.util.List;
import org.junit.Test;

/**
 * The stored sample is a run of {@code examples/regression}, with the facts added that such a run
 * lacks. Once format 3 is released, the file must never change.
 */
public class FormatThreeTest {
  private static final Location FAULT = new Location("shop/Order.java", 20);

  private final Result result = ResultStore.read(Path.of("src/test/resources/format-3"));
  private final Row failed = result.rows().stream().filter(Row::failed).findFirst().orElseThrow();

  @Test
  public void theFactsOfTheRunStillOpen() {
    assertThat(result.rows()).hasSize(5);
    assertThat(result.problems()).containsExactly("A test JVM died.");
    assertThat(result.facts().get(Fact.ASKED)).containsExactly("shop.*");
    assertThat(result.facts().get(Fact.VERIFICATION).mismatches()).hasSize(1);
    assertThat(result.facts().get(Fact.PARTIAL))
        .isEqualTo(new Partial(List.of("shop.OrderTest"), List.of("shop.OrderTest#slow")));
    assertThat(failed.facts().get(Fact.NEEDS)).containsExactly("shop.OrderTest#earlier");
    assertThat(failed.facts().get(Fact.CHANCE)).contains(new Chance(FAULT, Chance.Kind.CLOCK));
  }

  @Test
  public void theProofStillOpens() {
    Proof proof = failed.proof();

    assertThat(proof.status()).isEqualTo(Proof.Status.PROVED);
    assertThat(proof.reversal().commit().name()).isEqualTo("Tidy Order");
    assertThat(proof.reversal().causes().get(0).removed().text())
        .containsExactly("    grams += product.grams() * count;");
    assertThat(proof.firstDifference())
        .contains(new Difference(Difference.Kind.VALUE, FAULT, "grams", "250", "3000"));
  }

  @Test
  public void theRecordingStillOpens() {
    Recording recording = RecordingFile.open(failed.recording());
    Inspector inspector = new Inspector(recording);

    assertThat(recording.size()).isEqualTo(98);
    assertThat(failed.chains().get(8).observation().execution()).isEqualTo(50);
    assertThat(inspector.location(50)).isEqualTo(FAULT);
    assertThat(inspector.isInSlice(50)).isTrue();
    assertThat(inspector.accesses.written(50))
        .map(access -> access.name() + "=" + access.value().bits())
        .containsExactly("grams=250");
  }
}
