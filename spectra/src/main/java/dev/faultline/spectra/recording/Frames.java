package dev.faultline.spectra.recording;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds the instances of each frame of a recording, and the frames that each call started. */
public final class Frames {
  private final Recording recording;
  private final int[] first;
  private final int[] last;
  private final int[] next;
  private final int[] callees;

  public Frames(Recording recording) {
    this.recording = recording;
    first = filled(recording.tables().calls().size());
    last = filled(first.length);
    next = new int[recording.size()];
    callees = filled(recording.size());
    for (int instance = recording.size() - 1; instance >= 0; instance--) {
      int frame = recording.frame(instance);
      next[instance] = first[frame];
      first[frame] = instance;
      if (last[frame] < 0) {
        last[frame] = instance;
      }
    }
    for (int frame = 0; frame < first.length; frame++) {
      int caller = recording.call(frame).caller();
      // A class initializer may run first, so the method that was named is the last.
      if (caller >= 0 && (callees[caller] < 0 || first[frame] > first[callees[caller]])) {
        callees[caller] = frame;
      }
    }
  }

  private static int[] filled(int size) {
    int[] none = new int[size];
    Arrays.fill(none, -1);
    return none;
  }

  /** -1 if the frame has no instance in the recording. */
  public int first(int frame) {
    return first[frame];
  }

  public int last(int frame) {
    return last[frame];
  }

  /** The next instance of the same frame; -1 after its last. */
  public int next(int instance) {
    return next[instance];
  }

  /** The frame that a call started last; -1 if it started none. */
  public int callee(int instance) {
    return callees[instance];
  }

  /** The instances that gave a frame its receiver and its arguments. */
  public int[] parameters(int frame) {
    return from(
        first[frame], at -> recording.operation(at).kind() == Operation.Kind.PARAMETER, at -> true);
  }

  /** The wanted instances of a frame, from one of them on and as long as a condition holds. */
  int[] from(int start, IntPredicate condition, IntPredicate wanted) {
    int[] found = new int[8];
    int count = 0;
    for (int at = start; at >= 0 && condition.test(at); at = next[at]) {
      if (wanted.test(at)) {
        found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
        found[count++] = at;
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** The instance and the calls that led to it, the innermost first. */
  public int[] stack(int instance) {
    return IntStream.iterate(
            instance, at -> at >= 0, at -> recording.call(recording.frame(at)).caller())
        .toArray();
  }

  /** The innermost instance that threw, if this call ended by an exception; else this one. */
  public int thrower(int instance) {
    int at = instance;
    while (recording.operation(at).threw()
        && callees[at] >= 0
        && last[callees[at]] > at
        && recording.call(callees[at]).ending() == RecordedCall.Ending.THREW) {
      at = last[callees[at]];
    }
    return at;
  }

  /** The first instance to start after this one was over, with all that it called. */
  public int end(int instance) {
    int at = instance;
    while (next[at] < 0 && callees[at] >= 0 && last[callees[at]] > at) {
      at = last[callees[at]];
    }
    return next[at] < 0 ? at + 1 : next[at];
  }
}
