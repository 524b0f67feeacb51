package dev.faultline.slicer.nearmiss;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallRecords;
import dev.faultline.spectra.NearMiss;
import gnu.trove.map.hash.TIntIntHashMap;
import java.util.BitSet;

/**
 * A store into an array or a collection that nothing reads again, while the slice reads another.
 */
final class UnreadStores implements InstanceObserver {
  private final PassState pass;
  private final Heap heap;
  private final Candidates candidates;

  /** The groups of objects that any instance reads later, in the slice or not. */
  private final BitSet read = new BitSet();

  /** The objects into which test code stored in vain, with the label of what the slice read. */
  private final TIntIntHashMap handedOut = new TIntIntHashMap();

  UnreadStores(PassState pass, Candidates candidates) {
    this.pass = pass;
    this.heap = pass.heap;
    this.candidates = candidates;
  }

  /** The array or library object that an instance changes; 0 if it is no such store. */
  static int changedBy(Instance instance, PassState pass) {
    if (instance.statement().op == Statement.Op.ARRAY_WRITE) {
      return instance.object();
    }
    CallRecords calls = pass.execution.calls;
    if (instance.statement().op != Statement.Op.CALL || calls.isTraced(instance.record())) {
      return 0;
    }
    Model model = pass.execution.loaded.models.byId(calls.model(instance.record()));
    int target = instance.operand(model.op == Model.Op.ARRAYCOPY ? 3 : 0);
    boolean changes = model.changesState() && !instance.site().call().constructs;
    return changes && pass.heap.hasState(target) ? target : 0;
  }

  /** Any other object may pass on what it is given, and so need no reader. */
  private int targetOf(Instance instance) {
    int target = changedBy(instance, pass);
    return switch (heap.kind(target)) {
      case ARRAY, TEXT -> target;
      case COLLECTION, HASH_MAP -> heap.type(target).iterates ? 0 : target;
      default -> 0;
    };
  }

  @Override
  public void see(Instance instance, int label) {
    Statement statement = instance.statement();
    int target = targetOf(instance);
    if (target != 0 && read.get(heap.group(target))) {
      return;
    }
    if (target != 0 && !candidates.isInSlice(label)) {
      store(instance, target);
    } else if (statement.op == Statement.Op.ARRAY_READ) {
      read.set(heap.group(instance.object()));
    } else if (statement.op == Statement.Op.RETURN && candidates.isOpen(instance)) {
      // The fault is then in what handed out a copy, or the wrong one.
      int beside = handedOut.remove(instance.frame.outcome());
      candidates.suspect(statement, NearMiss.Kind.WRONG_TARGET, "", beside);
    }
    if (statement.op == Statement.Op.CALL && !pass.execution.calls.isTraced(instance.record())) {
      for (int i = 0; i < instance.site().call().arity; i++) {
        int operand = instance.operand(i);
        if (operand > 0 && operand != target) {
          read.set(heap.group(operand));
        }
      }
    }
  }

  private void store(Instance instance, int target) {
    int beside = pass.live.locations.of(heap.type(target).location);
    if (instance.frame.method().test) {
      handedOut.put(target, beside);
    } else if (candidates.isOpen(instance)) {
      candidates.suspect(instance.statement(), NearMiss.Kind.WRONG_TARGET, "", beside);
    }
  }
}
