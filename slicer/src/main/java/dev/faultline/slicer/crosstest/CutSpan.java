package dev.faultline.slicer.crosstest;

import com.google.common.primitives.Ints;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.ir.Bodies;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallSite;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.ResolvedSite;
import dev.faultline.trace.Verdict;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * A span in which code ran that has no events. Its counts tell which statements those were, and so
 * what they could have read and written.
 */
final class CutSpan {
  final int id;

  /** The test's id; empty between tests. */
  final String name;

  /** Every line that ran in it. */
  final int[] lines;

  /** The older objects that its events name. */
  final long[] oldObjects;

  private final CodeBase code;
  private final SideEffects sideEffects;
  private final List<ResolvedSite> unrecorded;
  private final Set<MethodCode> open;
  private final boolean betweenTests;

  /** The sites whose recorded runs changed only objects that ended with the test. */
  private final BitSet keptToItself;

  private @Nullable Writes writes;

  /** Locations in objects that existed before the write, and fields that constructors set. */
  private record Writes(BitSet changed, BitSet initialized) {}

  CutSpan(Execution execution, BitSet longLived, SideEffects sideEffects) {
    Heap heap = execution.heap;
    this.sideEffects = sideEffects;
    id = execution.span.id;
    name = execution.span.name;
    code = execution.loaded.code;
    unrecorded = execution.unrecordedSites();
    open = execution.openMethods();
    betweenTests = execution.span.verdict == Verdict.OUTSIDE;
    lines =
        Ints.concat(
            execution.counts.lines(execution.loaded).keys(),
            execution.outsideCounts.lines(execution.loaded).keys());
    oldObjects =
        IntStream.range(1, heap.size()).filter(heap::isOld).mapToLong(heap::global).toArray();
    keptToItself = betweenTests ? new BitSet() : sitesThatKeptToItself(execution, longLived);
  }

  private static BitSet sitesThatKeptToItself(Execution execution, BitSet longLived) {
    Events events = execution.events;
    boolean[] ran = new boolean[execution.loaded.siteBound()];
    boolean[] escaped = new boolean[ran.length];
    for (int event = 0; event < events.size(); event++) {
      int kind = events.kind(event);
      int site = events.site(event);
      if (kind == Events.SEGMENT && events.object(event) != 0) {
        ran[site] = true;
        escaped[site] = escaped[site] || longLived.get(events.object(event));
      } else if (kind == Events.CALL) {
        ran[site] = true;
        escaped[site] = escaped[site] || escapes(execution, event, longLived);
      }
    }
    BitSet kept = new BitSet();
    for (int site = 0; site < ran.length; site++) {
      if (ran[site] && !escaped[site]) {
        kept.set(site);
      }
    }
    return kept;
  }

  private static boolean escapes(Execution execution, int call, BitSet longLived) {
    int record = execution.events.record(call);
    if (execution.calls.isTraced(record)) {
      return false;
    }
    CallSite site = execution.loaded.site(execution.events.site(call)).call();
    for (int i = 0; i < site.arity; i++) {
      int operand = execution.calls.operand(record, i);
      if (operand > 0 && longLived.get(operand) && execution.heap.has(operand, Heap.WRITTEN)) {
        return true;
      }
    }
    return !site.model.touched.isEmpty();
  }

  boolean mayHaveWritten(Cell cell) {
    BitSet changed = writes().changed();
    if (cell.birthSpan() > id) {
      return false;
    }
    return cell.key() == CellKeys.FIELDS
        ? changed.length() > Field.FIRST_ID
        : cell.location() >= 0 && changed.get(cell.location());
  }

  /** Whether it may have made an object with this field, which a framework then kept. */
  boolean mayHaveInitialized(Cell cell) {
    return betweenTests
        && (writes().initialized().get(cell.key()) || writes().changed().get(cell.key()));
  }

  /** The ids of the static fields that the code without events could have read. */
  int[] staticsRead() {
    BitSet fields = new BitSet();
    for (ResolvedSite site : unrecorded) {
      for (int i = site.probe.first; i <= site.probe.last; i++) {
        if (site.method.instruction(i).getOpcode() == Opcodes.GETSTATIC) {
          fields.set(code.field((FieldInsnNode) site.method.instruction(i), false).id());
        }
      }
    }
    return fields.stream().toArray();
  }

  /** Found only when asked for, since it takes the statements of every method that ran. */
  private Writes writes() {
    if (writes == null) {
      writes = new Writes(new BitSet(), new BitSet());
      for (ResolvedSite site : unrecorded) {
        Body body = Bodies.of(site.method);
        int end = keptToItself.get(site.id) ? 0 : body.firstFrom(site.probe.last + 1);
        for (int i = body.firstFrom(site.probe.first); i < end; i++) {
          add(site.method, body.statements[i], writes);
        }
      }
    }
    return writes;
  }

  private void add(MethodCode method, Statement statement, Writes to) {
    // A frame that was open may have given away its new object before the events ended.
    BitSet locations = sideEffects.writtenBy(method, statement, open.contains(method));
    Statement source = statement.source;
    boolean inField =
        source != null
            && (source.op == Statement.Op.FIELD_READ || source.op == Statement.Op.STATIC_READ);
    if (statement.onThis && method.isConstructor() && !open.contains(method)) {
      to.initialized().or(locations);
    } else if (source != null
        && inField
        && statement.op != Statement.Op.FIELD_WRITE
        && !locations.isEmpty()) {
      // Whoever reads that array or collection also reads the field that holds it. So the field
      // stands for it, which is more precise than all arrays or collections of its kind.
      to.changed()
          .set(code.field((FieldInsnNode) method.instruction(source.instruction), false).id());
    } else {
      to.changed().or(locations);
    }
  }
}
