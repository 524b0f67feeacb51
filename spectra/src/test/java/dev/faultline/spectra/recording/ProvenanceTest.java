package dev.faultline.spectra.recording;

import static dev.faultline.spectra.recording.Operation.Kind.ARRAY_WRITE;
import static dev.faultline.spectra.recording.Operation.Kind.ASSIGN;
import static dev.faultline.spectra.recording.Operation.Kind.FIELD_READ;
import static dev.faultline.spectra.recording.Operation.Kind.FIELD_WRITE;
import static dev.faultline.spectra.recording.Operation.Kind.LIBRARY_CALL;
import static dev.faultline.spectra.recording.Operation.Kind.LIBRARY_STORE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

/** Each instance has a line of its own, so it is its own execution. */
public class ProvenanceTest {
  private static final int INSTANCES = 5;
  private static final Value OBJECT = new Value(Value.Kind.OBJECT, 0, "Box", null);
  private static final Value TEXT = new Value(Value.Kind.STRING, 1, "a", null);

  private final List<Operation> operations = new ArrayList<>();
  private final Recording.Builder builder = new Recording.Builder(INSTANCES);

  @Test
  public void aLibraryCallThatOnlyCouldHaveWrittenAFieldDidNotMakeItsValue() {
    int write = add(FIELD_WRITE, number(7));
    int call = add(LIBRARY_CALL, Value.NONE);
    int written = add(FIELD_READ, number(7), call, write);
    int unset = add(FIELD_READ, number(0), call);
    int changed = add(FIELD_READ, number(8), call, write);

    Accesses accesses = inspector().accesses;
    assertThat(List.of(written, unset, changed))
        .map(read -> accesses.read(read).get(0).from())
        .containsExactly(write, -1, call);
  }

  @Test
  public void anIndexIsNotTheSourceOfAnEqualElement() {
    int index = add(ASSIGN, number(0));
    int write = add(ARRAY_WRITE, number(0));
    builder.addOperand(OBJECT);
    builder.addOperand(number(0));
    builder.addEdge(index, Edge.Kind.LOCAL);

    assertThat(inspector().provenance.trail(write)).containsExactly(write);
  }

  @Test
  public void aTrailEndsAtACollectionThatWasGivenTheValueTwice() {
    int first = store();
    int sure = add(LIBRARY_CALL, TEXT, first);
    int second = store();
    int unsure = add(LIBRARY_CALL, TEXT, second, first);

    Provenance provenance = inspector().provenance;
    assertThat(provenance.trail(sure)).containsExactly(sure, first);
    assertThat(provenance.trail(unsure)).containsExactly(unsure);
  }

  private int store() {
    int instance = add(LIBRARY_STORE, Value.NONE);
    builder.addOperand(TEXT);
    return instance;
  }

  private int add(Operation.Kind kind, Value value, int... writers) {
    int instance = operations.size();
    Location line = new Location("Box.java", instance + 1);
    operations.add(
        new Operation(instance, line, kind, "size", "Box", -1, Operation.Loop.NONE, false, -1));
    builder.add(instance, 0, value);
    for (int writer : writers) {
      builder.addEdge(writer, Edge.Kind.HEAP);
    }
    return instance;
  }

  private Inspector inspector() {
    while (operations.size() < INSTANCES) {
      add(ASSIGN, Value.NONE);
    }
    RecordedCall call = new RecordedCall(0, -1, 0, "", RecordedCall.Ending.RETURNED, Value.NONE);
    return new Inspector(
        builder.build(
            new Recording.Tables(
                List.of(new RecordedMethod(new Method("Box", "use", "()V"), false, List.of())),
                operations,
                List.of(call),
                List.of(),
                List.of(0),
                List.of(),
                false)));
  }

  private static Value number(int value) {
    return Value.of(Value.Kind.INTEGER, value);
  }
}
