package dev.faultline.spectra.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.EnumSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RoundTripTest {
  @Property(tries = 100, seed = "1")
  void whatIsWrittenIsReadBack(
      @ForAll long seed,
      @ForAll @IntRange(max = 300) int elements,
      @ForAll @IntRange(max = 20) int rows)
      throws IOException {
    Result result = Samples.result(seed, elements, rows);
    ByteArrayOutputStream file = new ByteArrayOutputStream();

    SectionFile.write(ResultWriter.sections(result), file);

    assertThat(ResultStore.decode(file.toByteArray(), EnumSet.allOf(Part.class), "file"))
        .isEqualTo(result);
  }
}
