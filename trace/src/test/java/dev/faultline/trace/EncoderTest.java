package dev.faultline.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EncoderTest {
  @Property(seed = "1", tries = 200)
  void numbersComeBack(@ForAll List<Long> numbers) throws TraceException {
    Encoder encoder = new Encoder();
    numbers.forEach(encoder::number);
    Decoder decoder = decode(encoder);
    for (long number : numbers) {
      assertThat(decoder.number()).isEqualTo(number);
    }
    assertThat(decoder.hasMore()).isFalse();
  }

  @Example
  void aNumberThatIsCutShortIsRefused() {
    assertThatThrownBy(() -> new Decoder(new byte[] {(byte) 0x80}).number())
        .isInstanceOf(TraceException.class);
  }

  private static Decoder decode(Encoder encoder) {
    return new Decoder(Arrays.copyOf(encoder.bytes, encoder.size));
  }
}
