package dev.faultline.sbfl.inference;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.RecordedCall;
import dev.faultline.spectra.recording.RecordedMethod;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A recording drawn by hand, with the lines of {@code p/A.java}. Its last instance failed. */
public final class Drawing {
  private record Drawn(int frame, Value value, List<Edge> edges) {}

  private final List<Operation> operations = new ArrayList<>();
  private final List<Drawn> instances = new ArrayList<>();
  private final List<RecordedCall> calls = new ArrayList<>();
  private int frame;

  public Drawing() {
    enter(-1);
  }

  /** The next instances run in a method that this instance called. */
  void enter(int caller) {
    frame = calls.size();
    calls.add(new RecordedCall(0, caller, 0, "", RecordedCall.Ending.RETURNED, Value.NONE));
  }

  void leave() {
    frame = instances.get(calls.get(frame).caller()).frame();
  }

  /** An instance that used these others as locals. */
  public int add(int line, Operation.Kind kind, int value, int... used) {
    int instance = instances.size();
    operations.add(
        new Operation(instance, at(line), kind, "", "", -1, Operation.Loop.NONE, false, -1));
    instances.add(new Drawn(frame, Value.of(Value.Kind.INTEGER, value), new ArrayList<>()));
    Arrays.stream(used).forEach(on -> link(instance, on, Edge.Kind.LOCAL));
    return instance;
  }

  void link(int instance, int on, Edge.Kind kind) {
    instances.get(instance).edges().add(new Edge(on, kind));
  }

  static Location at(int line) {
    return new Location("p/A.java", line);
  }

  public Recording recording() {
    Recording.Builder builder = new Recording.Builder(instances.size());
    for (int instance = 0; instance < instances.size(); instance++) {
      Drawn drawn = instances.get(instance);
      builder.add(instance, drawn.frame(), drawn.value());
      drawn.edges().forEach(edge -> builder.addEdge(edge.on(), edge.kind()));
    }
    return builder.build(
        new Recording.Tables(
            List.of(new RecordedMethod(new Method("p.A", "m", "()V"), false, List.of())),
            operations,
            calls,
            List.of(),
            List.of(),
            List.of(instances.size() - 1),
            false));
  }
}
