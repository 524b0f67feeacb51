package dev.faultline.slicer.potential;

import dev.faultline.slicer.heap.Locations;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Statement;
import java.util.BitSet;
import java.util.List;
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
  private final BitSet changed = new BitSet();

  /**
   * The read that fetched the changed object. Reads record no result, so it is known by its
   * statement.
   */
  private final FrameLocal<@Nullable Statement[]> fetches =
      new FrameLocal<>(() -> new Statement[1]);

  private interface Rule {
    int labelOf(Instance instance);
  }

  private record At(Occasion occasion, Rule rule) implements PotentialDependence {
    @Override
    public int labelOf(Instance instance, int known) {
      return rule.labelOf(instance);
    }
  }

  WrongHolder(PassState pass, WrongPlace place) {
    this.pass = pass;
    this.place = place;
  }

  List<PotentialDependence> dependences() {
    return List.of(
        new At(Occasion.WRITE, this::write),
        new At(Occasion.UNTRACED_CALL, this::call),
        new At(Occasion.RETURN, this::handOut),
        new At(Occasion.READ, this::read));
  }

  private int write(Instance write) {
    if (write.statement().op == Statement.Op.ARRAY_WRITE) {
      noteChange(write, write.object());
    }
    return 0;
  }

  private int call(Instance call) {
    int receiver = call.operand(0);
    if (receiver <= 0) {
      return 0;
    }
    Model model = pass.execution.loaded.models.byId(pass.execution.calls.model(call.record()));
    // Walking a collection changes only the iterator, and has no index to get wrong.
    if (model.op == Model.Op.NEXT) {
      return 0;
    }
    boolean fetched =
        call.result() > 0
            && changed.get(call.result())
            && pass.heap.type(receiver).location == Locations.COLLECTION
            && !pass.heap.type(call.result()).iterates;
    if (model.changesState() && !call.site().call().constructs) {
      noteChange(call, receiver);
    }
    return fetched ? place.missed(call.frame, pass.live.anyState(receiver), "") : 0;
  }

  private void noteChange(Instance change, int object) {
    if (pass.heap.hasState(object)
        && pass.live.locations.of(pass.heap.type(object).location) != 0) {
      changed.set(object);
      expect(change, change.statement().source);
    }
  }

  private int handOut(Instance exit) {
    int index = exit.statement().index;
    if (index > 0 && exit.frame.outcome() > 0 && changed.get(exit.frame.outcome())) {
      expect(exit, exit.frame.method().body.statements[index - 1]);
    }
    return 0;
  }

  private void expect(Instance user, @Nullable Statement fetch) {
    // An object under construction cannot have been mistaken for another.
    if (fetch != null
        && fetch.accessesObject()
        && !(fetch.onThis && user.frame.method().code.isConstructor())) {
      fetches.get(user.frame)[0] = fetch;
    }
  }

  private int read(Instance read) {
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
