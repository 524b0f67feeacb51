package dev.faultline.sbfl.inference;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Recording;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Spreads a failure back through the instances of its recording, in one pass. Each instance shares
 * the part that reaches it among its inputs, by their {@link Link}s, and its line is blamed for
 * that part by its {@link Role}. So the line that made a value gets more than one that hands it on.
 */
public final class Inference {
  /** A smaller part changes no rank, and most instances have less. */
  private static final double NEGLIGIBLE = 1e-7;

  /** The weight with which an instance keeps its part, beside the chances of its inputs. */
  private static final double KEPT = 0.1;

  private final Recording recording;
  private final Nodes nodes;
  private final float[] parts;
  private final BitSet passed = new BitSet();
  private final Map<Location, Double> blame = new HashMap<>();

  private Inference(Recording recording) {
    this.recording = recording;
    nodes = new Nodes(recording);
    parts = new float[Node.start(recording.size())];
  }

  /** For the lines, of any code, that the failure reaches. */
  public static Map<Location, Double> blame(Recording recording) {
    Inference inference = new Inference(recording);
    inference.spread();
    return inference.blame;
  }

  /** From the last instance to the first, with the outcome of a call before all that it ran. */
  private void spread() {
    for (int check : recording.tables().failedChecks()) {
      if (check < recording.size()) {
        parts[Node.outcome(check)] = 1;
      }
    }
    Deque<Integer> outcomes = new ArrayDeque<>();
    for (int instance = recording.size() - 1; instance >= 0; instance--) {
      for (int call = callerOf(instance);
          call >= 0 && !passed.get(Node.outcome(call));
          call = callerOf(call)) {
        outcomes.push(Node.outcome(call));
      }
      while (!outcomes.isEmpty()) {
        pass(outcomes.pop());
      }
      if (!passed.get(Node.outcome(instance))) {
        pass(Node.outcome(instance));
      }
      pass(Node.start(instance));
    }
  }

  private void pass(int number) {
    passed.set(number);
    double part = parts[number];
    if (part < NEGLIGIBLE) {
      return;
    }
    Node node = nodes.at(number);
    double risk = node.role().risk;
    credit(Node.instanceOf(number), risk * part);
    double total = KEPT * risk;
    for (Node.Input input : node.inputs()) {
      total += input.link().chance;
    }
    for (Node.Input input : node.inputs()) {
      // What a callback took from the call around it was there when that started.
      int to = passed.get(input.node()) ? Node.start(Node.instanceOf(input.node())) : input.node();
      parts[to] += (float) (part * input.link().chance / total);
    }
  }

  /** An argument is passed on the line of its call. */
  private void credit(int instance, double amount) {
    boolean argument = recording.operation(instance).kind() == Operation.Kind.PARAMETER;
    int place = argument ? callerOf(instance) : instance;
    if (place >= 0) {
      blame.merge(recording.operation(place).location(), amount, Double::sum);
    }
  }

  private int callerOf(int instance) {
    return recording.call(recording.frame(instance)).caller();
  }
}
