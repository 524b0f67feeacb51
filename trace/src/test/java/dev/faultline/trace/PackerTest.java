package dev.faultline.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PackerTest {
  private final Packer packer = new Packer();
  private final Unpacker unpacker = new Unpacker();

  /** The packer is shared, so it also meets what it kept from other words. */
  @Property(seed = "2", tries = 300)
  void anyWordsComeBack(@ForAll int[] values, @ForAll long seed) throws TraceException {
    int[] words = withRepeats(values, new Random(seed));
    assertThat(unpack(pack(words))).isEqualTo(words);
  }

  @Example
  void aLoopThatMakesAnObjectAndCountsUpCostsOneRound() throws TraceException {
    int[] words =
        IntStream.range(0, 50_000)
            .flatMap(round -> IntStream.of(2_001, round << 2, 2_005, 8, round << 1, 2_009))
            .toArray();
    assertThat(pack(words).length).isLessThan(50);
    assertThat(unpack(pack(words))).isEqualTo(words);
  }

  @Property(seed = "3", tries = 300)
  void damageIsRefusedByNameOrReadsAsOtherWords(@ForAll int[] values, @ForAll long seed) {
    Random random = new Random(seed);
    byte[] packed = pack(withRepeats(values, random));
    byte[] cut = Arrays.copyOf(packed, random.nextInt(packed.length));
    assertThat(catchThrowable(() -> unpack(cut))).isInstanceOf(TraceException.class);

    packed[random.nextInt(packed.length)] = (byte) random.nextInt();
    Throwable thrown = catchThrowable(() -> unpack(packed));
    assertThat(thrown == null || thrown instanceof TraceException).as("%s", thrown).isTrue();
  }

  private static int[] withRepeats(int[] values, Random random) {
    return IntStream.range(0, values.length)
        .flatMap(end -> Arrays.stream(values, random.nextInt(end + 1), end + 1))
        .toArray();
  }

  private byte[] pack(int[] values) {
    Words words = new Words(0);
    words.add(values, 0, values.length);
    Encoder out = new Encoder();
    packer.pack(words, out);
    return Arrays.copyOf(out.bytes, out.size);
  }

  private int[] unpack(byte[] chunk) throws TraceException {
    RecordedSpan span = new RecordedSpan(1);
    span.packed = true;
    Words words = unpacker.unpack(span, chunk);
    return Arrays.copyOf(words.array, words.size);
  }
}
