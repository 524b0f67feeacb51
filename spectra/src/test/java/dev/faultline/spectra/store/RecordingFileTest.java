package dev.faultline.spectra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.PackedRecording;
import dev.faultline.spectra.recording.Contents;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.RecordedCall;
import dev.faultline.spectra.recording.RecordedMethod;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.SkippedRegion;
import dev.faultline.spectra.recording.Value;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RecordingFileTest {
  private static final int OBJECTS = 5;

  @Property(tries = 50, seed = "1")
  void whatIsPackedIsOpened(@ForAll long seed, @ForAll @IntRange(min = 1, max = 500) int size) {
    Recording recording = random(new Random(seed), size);

    Recording opened = RecordingFile.open(RecordingFile.pack(recording, ""));

    assertThat(opened.tables()).isEqualTo(recording.tables());
    assertThat(instancesOf(opened)).isEqualTo(instancesOf(recording));
  }

  @Property(tries = 20, seed = "1")
  void damageIsNamed(@ForAll long seed) {
    Random random = new Random(seed);
    ByteBuffer bytes = RecordingFile.pack(random(random, 50), "").bytes();
    int at = random.nextInt(SectionFile.SIGNATURE_BYTES, bytes.limit());
    bytes.put(at, (byte) (bytes.get(at) ^ 0x40));

    assertThatThrownBy(() -> RecordingFile.open(new PackedRecording(bytes, "")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("damaged");
  }

  private static List<List<Object>> instancesOf(Recording recording) {
    return IntStream.range(0, recording.size())
        .mapToObj(
            at ->
                List.<Object>of(
                    recording.operation(at),
                    recording.frame(at),
                    recording.value(at),
                    recording.operands(at),
                    recording.edges(at)))
        .toList();
  }

  private static Recording random(Random random, int size) {
    Location line = new Location("p/A.java", 3);
    List<Operation> operations =
        Stream.of(Operation.Kind.values())
            .map(
                kind ->
                    new Operation(
                        random.nextInt(-1, 99),
                        line,
                        kind,
                        "größe",
                        "p.A",
                        random.nextInt(-1, 4),
                        new Operation.Loop(2, 9),
                        random.nextBoolean(),
                        random.nextInt(-1, 1)))
            .toList();
    Recording.Builder builder = new Recording.Builder(size);
    for (int at = 0; at < size; at++) {
      builder.add(
          random.nextInt(operations.size()), at == 0 ? 0 : random.nextInt(2), value(random, true));
      IntStream.range(0, random.nextInt(3))
          .forEach(unused -> builder.addOperand(value(random, true)));
      IntStream.range(0, random.nextInt(4))
          .forEach(
              unused -> builder.addEdge(random.nextInt(size), pick(random, Edge.Kind.values())));
    }
    return builder.build(
        new Recording.Tables(
            List.of(
                new RecordedMethod(
                    new Method("p.A", "run", "()V"),
                    false,
                    List.of(new RecordedMethod.Variable("i", 1, 2, 9)))),
            operations,
            List.of(
                new RecordedCall(0, -1, 0, "", RecordedCall.Ending.RETURNED, Value.NONE),
                new RecordedCall(
                    0, 0, 1, "p.ATest#earlier", RecordedCall.Ending.THREW, value(random, true))),
            List.of(new SkippedRegion(List.of(line), List.of(0))),
            Collections.nCopies(OBJECTS, 1),
            List.of(size - 1),
            random.nextBoolean()));
  }

  private static Value value(Random random, boolean mayHold) {
    Value.Kind kind = pick(random, Value.Kind.values());
    if (kind.isPrimitive()) {
      return kind == Value.Kind.NONE
          ? Value.NONE
          : Value.of(kind, random.nextLong() >> random.nextInt(64));
    }
    Value value =
        new Value(
            kind, random.nextInt(OBJECTS), pick(random, new String[] {"", "text", "\ud83d"}), null);
    return kind == Value.Kind.OBJECT && mayHold
        ? value.with(
            new Contents(
                pick(random, Contents.Shape.values()),
                70,
                List.of(value(random, false), value(random, false))))
        : value;
  }

  private static <T> T pick(Random random, T[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
