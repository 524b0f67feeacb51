package dev.faultline.spectra.recording;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Tells the instances of one statement apart, by the call and the iteration in which each ran. */
public final class Occurrences {
  private final Recording recording;
  private final Frames frames;
  private final int[] callNumbers;
  private final int[] iterations;
  private final BitSet counted = new BitSet();

  public Occurrences(Recording recording, Frames frames) {
    this.recording = recording;
    this.frames = frames;
    this.callNumbers = new int[recording.tables().calls().size()];
    this.iterations = new int[recording.size()];
    if (!recording.tables().cut()) {
      numberCalls();
    }
  }

  private void numberCalls() {
    Map<String, int[]> counts = new HashMap<>();
    for (int instance = 0; instance < recording.size(); instance++) {
      int frame = recording.frame(instance);
      if (frames.first(frame) == instance) {
        RecordedCall call = recording.call(frame);
        int[] byMethod =
            counts.computeIfAbsent(call.origin(), key -> new int[recording.methods().size()]);
        callNumbers[frame] = ++byMethod[call.method()];
      }
    }
    for (int frame = 0; frame < callNumbers.length; frame++) {
      RecordedCall call = recording.call(frame);
      int[] byMethod = counts.get(call.origin());
      if (byMethod != null && byMethod[call.method()] == 1) {
        callNumbers[frame] = 0;
      }
    }
  }

  /** Which of the test's calls of its method, from 1; 0 if it is the only one, or unknown. */
  public int call(int instance) {
    return callNumbers[recording.frame(instance)];
  }

  /** Which round of the innermost loop around it, from 1; 0 if there is none, or it is unknown. */
  public int iteration(int instance) {
    int frame = recording.frame(instance);
    if (!counted.get(frame)) {
      counted.set(frame);
      countRounds(frame);
    }
    return iterations[instance];
  }

  private void countRounds(int frame) {
    Map<Operation.Loop, Integer> rounds = new HashMap<>();
    int start = frames.first(frame);
    Operation previous = recording.operation(start);
    for (int at = frames.next(start); at >= 0; at = frames.next(at)) {
      Operation operation = recording.operation(at);
      Operation.Loop loop = operation.loop();
      if (loop.holds(operation.instruction())) {
        if (!loop.holds(previous.instruction())) {
          rounds.put(loop, 1);
        } else if (operation.instruction() < previous.instruction()) {
          // A loop that was running when the recording began has no count.
          rounds.computeIfPresent(loop, (key, round) -> round + 1);
        }
        iterations[at] = rounds.getOrDefault(loop, 0);
      }
      previous = operation;
    }
  }
}
