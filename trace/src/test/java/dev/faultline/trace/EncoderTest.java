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

  @Property(seed = "2", tries = 200)
  void wordsComeBackHoweverTheyAreSplit(@ForAll int[] values, @ForAll int cut)
      throws TraceException {
    // Odd words are sites, which have a limit; even ones are operands, which use every bit.
    int[] words =
        Arrays.stream(values)
            .map(word -> (word & 1) == 0 ? word : word & (2 * TraceFormat.MAX_SITES - 1))
            .toArray();
    int split = Math.floorMod(cut, words.length + 1);
    Encoder encoder = new Encoder();
    encoder.words(words, 0, split);
    encoder.words(words, split, words.length);
    Decoder decoder = decode(encoder);
    for (int word : words) {
      assertThat(decoder.word()).isEqualTo(word);
    }
  }

  @Example
  void neighbouringSitesTakeOneByteEach() {
    Encoder encoder = new Encoder();
    encoder.words(new int[] {2_000_001}, 0, 1);
    int first = encoder.size();
    encoder.words(new int[] {2_000_003, 2_000_021, 1_999_991}, 0, 3);
    assertThat(encoder.size() - first).isEqualTo(3);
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
