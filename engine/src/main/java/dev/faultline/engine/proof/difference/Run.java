package dev.faultline.engine.proof.difference;

import dev.faultline.engine.proof.difference.LineMap.Place;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.recording.Access;
import dev.faultline.spectra.recording.Inspector;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.RecordedCall;
import dev.faultline.spectra.recording.Recording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A recording as a tree: a call has visits, and a visit makes calls. */
final class Run {
  /** The owner of the calls that no traced code made. */
  static final int ROOT = -1;

  /**
   * One execution of a line that both versions have, or all that ran of a hunk in one go.
   *
   * @param executions in order
   */
  record Visit(Place place, List<Integer> executions) {
    int first() {
      return executions.get(0);
    }

    int last() {
      return executions.get(executions.size() - 1);
    }

    boolean isOfHunk() {
      return place.hunk() != null;
    }
  }

  final Inspector inspector;
  private final Recording recording;
  private final LineMap lines;
  private final boolean reverted;
  private final Map<Location, Place> places = new HashMap<>();
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, List<Visit>> visits = new HashMap<>();
  private final Map<Integer, List<Integer>> callees = new HashMap<>();

  /** {@code reverted} says which version of the code ran. */
  Run(Recording recording, LineMap lines, boolean reverted) {
    this.recording = recording;
    this.lines = lines;
    this.reverted = reverted;
    inspector = new Inspector(recording);
    inspector.executions.all().forEach(execution -> add(execution, placeOf(execution)));
  }

  private Place placeOf(int execution) {
    return places.computeIfAbsent(
        inspector.location(execution), line -> lines.place(line, reverted));
  }

  boolean isOfHunk(int execution) {
    return placeOf(execution).hunk() != null;
  }

  private void add(int execution, Place place) {
    int frame = recording.frame(execution);
    List<Visit> own = visits.computeIfAbsent(frame, first -> new ArrayList<>());
    if (own.isEmpty()) {
      callees.computeIfAbsent(ownerOf(execution), first -> new ArrayList<>()).add(frame);
    }
    if (place.hunk() == null || own.isEmpty() || !own.get(own.size() - 1).place().equals(place)) {
      own.add(new Visit(place, new ArrayList<>(1)));
    }
    own.get(own.size() - 1).executions().add(execution);
  }

  /** The execution that called the frame of this one, perhaps through code without lines. */
  int ownerOf(int execution) {
    int caller = recording.call(recording.frame(execution)).caller();
    while (caller >= 0 && inspector.executions.of(caller) < 0) {
      caller = recording.call(recording.frame(caller)).caller();
    }
    return caller < 0 ? ROOT : inspector.executions.of(caller);
  }

  List<Visit> visitsOf(int frame) {
    return visits.getOrDefault(frame, List.of());
  }

  /** The frames that these executions called, in order. */
  List<Integer> calleesOf(List<Integer> executions) {
    return executions.stream()
        .flatMap(execution -> callees.getOrDefault(execution, List.of()).stream())
        .toList();
  }

  /** What the method of a frame is called in both versions. */
  String nameOf(int frame) {
    Method method = recording.method(frame).method();
    return names.computeIfAbsent(
        recording.call(frame).method(),
        first ->
            lines.nameOf(method, inspector.location(visitsOf(frame).get(0).first()), reverted));
  }

  /** An earlier test's fixture is no twin of this test's. */
  String nameOfRoot(int frame) {
    String origin = recording.call(frame).origin();
    boolean initializer = recording.method(frame).method().name().equals("<clinit>");
    return origin.contains("#") && !initializer ? origin + " " + nameOf(frame) : nameOf(frame);
  }

  /** A changed line may call other methods, whose parameters only happen to have the same names. */
  String targetOf(Access access) {
    int instance = access.instance();
    return instance >= 0 && recording.operation(instance).kind() == Operation.Kind.PARAMETER
        ? nameOf(recording.frame(instance)) + " " + access.name()
        : access.name();
  }

  boolean threw(int frame) {
    return recording.call(frame).ending() == RecordedCall.Ending.THREW;
  }

  List<Access> read(Visit visit) {
    return visit.executions().stream()
        .flatMap(execution -> inspector.accesses.read(execution).stream())
        .toList();
  }

  /** What a visit stored, returned or passed to traced code, each from its own execution. */
  List<Access> made(Visit visit) {
    List<Access> made = new ArrayList<>();
    for (int execution : visit.executions()) {
      inspector
          .accesses
          .written(execution)
          .forEach(access -> made.add(new Access(access.name(), access.value(), execution)));
      for (int callee : calleesOf(List.of(execution))) {
        IntStream.of(inspector.frames.parameters(callee))
            .forEach(
                at ->
                    made.add(
                        new Access(
                            inspector.accesses.nameOf(at), recording.value(at), execution, at)));
      }
    }
    return made;
  }
}
