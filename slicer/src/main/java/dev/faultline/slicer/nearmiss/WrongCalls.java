package dev.faultline.slicer.nearmiss;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallRecords;
import dev.faultline.slicer.replay.CallSite;
import dev.faultline.spectra.NearMiss;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** A call outside the slice, where a method with the same parameters would have written into it. */
final class WrongCalls implements InstanceObserver {
  private final PassState pass;
  private final Candidates candidates;
  private final SideEffects sideEffects;

  /** For each call, the fields that its siblings write and its own method does not. */
  private final Map<Statement, Map<Integer, String>> missed = new HashMap<>();

  WrongCalls(PassState pass, Candidates candidates, SideEffects sideEffects) {
    this.pass = pass;
    this.candidates = candidates;
    this.sideEffects = sideEffects;
  }

  @Override
  public void see(Instance call, int label) {
    Statement statement = call.statement();
    if (statement.op != Statement.Op.CALL
        || candidates.isInSlice(label)
        || !candidates.isOpen(call)) {
      return;
    }
    CallRecords calls = pass.execution.calls;
    CallSite site = call.site().call();
    if (calls.isTraced(call.record())) {
      missed
          .computeIfAbsent(statement, key -> writtenBySiblings(site))
          .forEach(
              (field, sibling) ->
                  candidates.suspect(
                      statement, NearMiss.Kind.WRONG_CALL, sibling, liveField(call, field)));
      return;
    }
    // It looked at an element, where it could have removed it.
    Model.Op op = pass.execution.loaded.models.byId(calls.model(call.record())).op;
    if ((op == Model.Op.ELEMENT || op == Model.Op.LOOKUP) && call.operand(0) > 0) {
      int structure = pass.live.weakUpdate(call.operand(0), CellKeys.STRUCTURE);
      candidates.suspect(
          statement,
          NearMiss.Kind.WRONG_CALL,
          site.name,
          pass.labels.union(structure, pass.live.whole(call.operand(0))));
    }
  }

  /** A call of a private or static method records no receiver, so any object's field will do. */
  private int liveField(Instance call, int field) {
    return call.operand(0) > 0
        ? pass.live.weakUpdate(call.operand(0), field)
        : pass.live.locations.of(field);
  }

  private Map<Integer, String> writtenBySiblings(CallSite site) {
    ClassCode owner = pass.execution.loaded.code.inProject(site.owner);
    MethodCode called = owner == null || site.constructs ? null : owner.method(site.signature);
    Map<Integer, String> fields = new TreeMap<>();
    if (owner == null || called == null) {
      return fields;
    }
    BitSet own = sideEffects.writtenBy(called);
    for (MethodCode sibling : owner.methods()) {
      if (sibling.node.desc.equals(site.descriptor)
          && sibling.isStatic() == called.isStatic()
          && !sibling.node.name.startsWith("<")
          && !sideEffects.calls(sibling, called)) {
        sideEffects.writtenBy(sibling).stream()
            .filter(field -> field >= Field.FIRST_ID && !own.get(field))
            .forEach(field -> fields.putIfAbsent(field, sibling.node.name));
      }
    }
    return fields;
  }
}
