package dev.faultline.slicer.potential;

import dev.faultline.slicer.heap.Locations;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallSite;
import org.jspecify.annotations.Nullable;

/**
 * An array or a library object was fetched from a holder and then changed, as in {@code
 * rows[i].add(x)} or {@code user.inbox.add(x)}. With another index, key or reference, the change
 * would have hit one that is live.
 */
final class WrongHolder {
  private final PassState pass;
  private final WrongPlace place;

  /** The objects that are changed later, at a time when others of their kind are live. */
  private final boolean[] changed;

  /**
   * The read that fetched the changed object. Reads record no result, so it is known by its
   * statement.
   */
  private final FrameLocal<@Nullable Statement[]> fetches =
      new FrameLocal<>(() -> new Statement[1]);

  WrongHolder(PassState pass, WrongPlace place) {
    this.pass = pass;
    this.place = place;
    this.changed = new boolean[pass.heap.size()];
  }

  void write(Instance write) {
    if (write.statement().op == Statement.Op.ARRAY_WRITE) {
      noteChange(write, write.object());
    }
  }

  int call(Instance call, CallSite site, Model model) {
    int receiver = call.operand(0);
    if (receiver <= 0) {
      return 0;
    }

    // Walking a collection changes only the iterator, and has no index to get wrong.
    if (model.op == Model.Op.NEXT) {
      return 0;
    }
    boolean fetched =
        call.result() > 0
            && changed[call.result()]
            && pass.heap.type(receiver).location == Locations.COLLECTION
            && !pass.heap.type(call.result()).iterates;
    if (model.changesState() && !site.constructs) {
      noteChange(call, receiver);
    }
    return fetched ? place.missed(call.frame, pass.live.anyState(receiver), "") : 0;
  }

  private void noteChange(Instance change, int object) {
    if (pass.heap.hasState(object)
        && pass.live.locations.of(pass.heap.type(object).location) != 0) {
      changed[object] = true;
      expect(change, change.statement().source);
    }
  }

  void handOut(Instance exit) {
    int index = exit.statement().index;
    if (index > 0 && changed[exit.frame.outcome()]) {
      expect(exit, exit.frame.method().body.statements[index - 1]);
    }
  }

  private void expect(Instance user, @Nullable Statement fetch) {
    // An object under construction cannot have been mistaken for another.
    if (fetch != null
        && fetch.accessesObject()
        && !(fetch.onThis && user.frame.method().code.isConstructor())) {
      fetches.get(user.frame)[0] = fetch;
    }
  }

  int read(Instance read) {
    @Nullable Statement[] expected = fetches.peek(read.frame);
    if (expected == null || expected[0] != read.statement() || read.object() == 0) {
      return 0;
    }
    expected[0] = null;
    if (read.statement().op == Statement.Op.ARRAY_READ) {
      return place.missed(read.frame, pass.live.anyState(read.object()), "array element");
    }
    Field field = read.site().field();
    return place.missed(read.frame, pass.live.locations.of(field.id()), field.name());
  }
}
