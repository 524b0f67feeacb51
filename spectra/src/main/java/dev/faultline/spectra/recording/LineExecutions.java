package dev.faultline.spectra.recording;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Groups instances as people see them: an execution of a line is the instances that one frame ran
 * on it in one go. An execution goes by the number of its first instance.
 */
public final class LineExecutions {
  /** How many lines back a statement that spans several may have started. */
  private static final int MAX_SPANNED = 64;

  private static final int[] NONE = {};

  private final Recording recording;
  private final Frames frames;
  private final int[] executions;

  /** For each execution, its last instance, and the execution before it in its frame. */
  private final int[] ends;

  private final int[] earlier;

  public LineExecutions(Recording recording, Frames frames) {
    this.recording = recording;
    this.frames = frames;
    executions = new int[recording.size()];
    ends = new int[recording.size()];
    earlier = new int[recording.size()];
    int[] current = new int[recording.tables().calls().size()];
    int[] previous = new int[current.length];
    Arrays.fill(current, -1);
    for (int instance = 0; instance < executions.length; instance++) {
      int frame = recording.frame(instance);
      Operation operation = recording.operation(instance);
      if (operation.kind() == Operation.Kind.PARAMETER) {
        int caller = recording.call(frame).caller();
        executions[instance] = caller < 0 ? -1 : executions[caller];
      } else if (!operation.hasLine()) {
        executions[instance] = -1;
      } else {
        current[frame] =
            join(instance, operation, current[frame], operation.instruction() < previous[frame]);
        executions[instance] = current[frame];
        ends[current[frame]] = instance;
      }
      previous[frame] = operation.instruction();
    }
  }

  /** The execution that an instance continues, or else starts. */
  private int join(int instance, Operation operation, int current, boolean jumpedBack) {
    if (current >= 0 && recording.operation(current).location().equals(operation.location())) {
      // The head of a for loop jumps back from its step to its test, within one execution.
      boolean again =
          jumpedBack && operation.instruction() >= recording.operation(current).instruction();
      if (!again) {
        return current;
      }
    } else if (current >= 0 && usesTemporary(instance)) {
      int bound = operation.instruction();
      int at = current;
      for (int back = 0; at >= 0 && back < MAX_SPANNED; back++, at = earlier[at]) {
        Operation start = recording.operation(at);
        if (start.instruction() > bound) {
          break;
        }
        if (start.location().equals(operation.location())) {
          return at;
        }
        bound = start.instruction();
      }
    }
    earlier[instance] = current;
    return instance;
  }

  /** Only a statement that spans several lines takes a temporary value from one to the next. */
  private boolean usesTemporary(int instance) {
    for (int used : localsUsedBy(instance)) {
      if (!recording.operation(used).setsVariable()) {
        return true;
      }
    }
    return false;
  }

  /** The definitions of the locals that an instance used, with a traced call's arguments. */
  int[] localsUsedBy(int instance) {
    int callee =
        recording.operation(instance).kind() == Operation.Kind.CALL ? frames.callee(instance) : -1;
    int[] used = localsIn(recording.frame(instance), instance);
    for (int parameter : callee < 0 ? NONE : frames.parameters(callee)) {
      int[] more = localsIn(recording.frame(instance), parameter);
      used = Arrays.copyOf(used, used.length + more.length);
      System.arraycopy(more, 0, used, used.length - more.length, more.length);
    }
    return used;
  }

  /** A loop, because this runs for nearly every instance. */
  private int[] localsIn(int frame, int user) {
    List<Edge> edges = recording.edges(user);
    int[] used = new int[edges.size()];
    int count = 0;
    for (Edge edge : edges) {
      if (edge.kind() == Edge.Kind.LOCAL && recording.frame(edge.on()) == frame) {
        used[count++] = edge.on();
      }
    }
    return Arrays.copyOf(used, count);
  }

  /** The execution of an instance, which for a parameter is the call's; -1 if it has no line. */
  public int of(int instance) {
    return executions[instance];
  }

  /** All executions, in order. */
  public IntStream all() {
    return IntStream.range(0, executions.length).filter(at -> executions[at] == at);
  }

  /** The instances of an execution, in order. */
  public int[] instances(int execution) {
    return frames.from(execution, at -> at <= ends[execution], at -> executions[at] == execution);
  }

  /** The execution that made an instance's value, looking through code without lines; else -1. */
  public int maker(int instance) {
    int at = instance;
    for (int steps = 0; at >= 0 && executions[at] < 0 && steps < MAX_SPANNED; steps++) {
      at =
          recording.edges(at).stream()
              .filter(edge -> edge.kind().isData())
              .max(Comparator.comparing(Edge::kind))
              .map(Edge::on)
              .orElse(-1);
    }
    return at < 0 ? -1 : executions[at];
  }
}
