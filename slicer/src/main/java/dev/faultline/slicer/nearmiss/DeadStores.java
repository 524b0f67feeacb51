package dev.faultline.slicer.nearmiss;

import com.google.common.primitives.Ints;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.Statement;
import gnu.trove.list.array.TIntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Assignments that no path reads. Many a value goes unused in one run, but correct code rarely has
 * these, apart from declarations and the last step of a running index.
 */
final class DeadStores {
  private DeadStores() {}

  static boolean is(Body body, Statement store) {
    return isReassignment(body, store) && !updatesItself(body, store) && !mayBeRead(body, store);
  }

  static boolean isReassignment(Body body, Statement store) {
    return body.parameterNames.contains(store.name)
        || Arrays.stream(body.statements, 0, store.index)
            .anyMatch(each -> each.name.equals(store.name));
  }

  /** As {@code i++} and {@code i += n} do, which read the variable before anything else. */
  private static boolean updatesItself(Body body, Statement store) {
    int first = store.index;
    while (first > 0 && body.statements[first - 1].line == store.line) {
      first--;
    }
    return Ints.indexOf(body.statements[first].uses, store.def) == 0
        || (Ints.contains(store.uses, store.def) && store.uses.length == 1);
  }

  private static boolean mayBeRead(Body body, Statement store) {
    BitSet seen = new BitSet();
    TIntArrayList work = new TIntArrayList(store.successors);
    while (!work.isEmpty()) {
      Statement next = body.statements[work.removeAt(work.size() - 1)];
      // Successors leave out the handlers.
      if (next.caught || Ints.contains(next.uses, store.def)) {
        return true;
      }
      if (next.def != store.def && !seen.get(next.index)) {
        seen.set(next.index);
        work.add(next.successors);
      }
    }
    return false;
  }
}
