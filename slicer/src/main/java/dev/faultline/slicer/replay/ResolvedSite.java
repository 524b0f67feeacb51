package dev.faultline.slicer.replay;

import com.google.common.collect.ObjectArrays;
import dev.faultline.slicer.heap.Locations;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.trace.Site;
import gnu.trove.list.array.TIntArrayList;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A probe, joined with what the code says about it. Nothing changes once it is published. */
public final class ResolvedSite {
  private static final Set<Site.Kind> NO_SEGMENTS =
      EnumSet.of(
          Site.Kind.ENTER,
          Site.Kind.PARAMETERS,
          Site.Kind.RESULT,
          Site.Kind.NESTED,
          Site.Kind.VALUE,
          Site.Kind.CATCH,
          Site.Kind.UNWIND);

  public final int id;
  public final Site probe;
  public final Site.Kind kind;
  public final LoadedMethod loadedMethod;
  public final MethodCode method;
  public final int operandCount;

  /** The field that its last instruction accesses. */
  public final @Nullable Field field;

  /** Whether untraced code may use the field too, so that it is part of the object's state. */
  public final boolean opaqueField;

  /** The field's number among the {@link Locations}. */
  public final int location;

  /** Whether it fetches a reference from a field or an array. */
  public final boolean readsObject;

  public final @Nullable CallSite call;

  /** The distinct lines of its segment. */
  final int[] lines;

  /** The sites that ran just before it with no event, in order. */
  final ResolvedSite[] implied;

  /** Whether it shows that its frame went on, so that the last call has returned. */
  final boolean endsCall;

  /** Whether it reads a field of {@code this}. */
  final boolean readsThis;

  /** {@code before} is the site that it implies. */
  ResolvedSite(int id, LoadedMethod in, @Nullable ResolvedSite before, LoadedCode loaded) {
    this.id = id;
    probe = in.traced.sites.get(id - in.firstSite);
    kind = probe.kind;
    loadedMethod = in;
    method = in.method();
    operandCount = Long.bitCount(probe.operands);
    endsCall = !NO_SEGMENTS.contains(kind);
    lines = linesOf(method, probe);
    implied = before == null ? new ResolvedSite[0] : ObjectArrays.concat(before.implied, before);
    boolean onObject = kind == Site.Kind.FIELD_READ || kind == Site.Kind.FIELD_WRITE;
    field =
        onObject || kind == Site.Kind.STATIC_WRITE
            ? loaded.code.field((FieldInsnNode) method.instruction(probe.last), false)
            : null;
    opaqueField = onObject && field != null && !loaded.isTraced(field.owner());
    location = field == null ? 0 : loaded.locationOf(field);
    readsThis = kind == Site.Kind.FIELD_READ && probe.first < probe.last && isThis(probe.last - 1);
    readsObject =
        kind == Site.Kind.FIELD_READ
            ? ((FieldInsnNode) method.instruction(probe.last)).desc.length() > 1
            : kind == Site.Kind.ARRAY_READ
                && method.instruction(probe.last).getOpcode() == Opcodes.AALOAD;
    call = kind == Site.Kind.CALL ? new CallSite(method, probe.last, loaded) : null;
  }

  private static int[] linesOf(MethodCode method, Site probe) {
    TIntArrayList lines = new TIntArrayList(1);
    for (int i = probe.first; i <= probe.last; i++) {
      if (method.line(i) != Lines.NONE && !lines.contains(method.line(i))) {
        lines.add(method.line(i));
      }
    }
    return lines.toArray();
  }

  private boolean isThis(int instruction) {
    return !method.isStatic()
        && method.instruction(instruction) instanceof VarInsnNode load
        && load.getOpcode() == Opcodes.ALOAD
        && load.var == 0;
  }

  public int[] lines() {
    return lines;
  }

  /** For a site that is known to access a field. */
  public Field field() {
    return Objects.requireNonNull(field);
  }

  /** For a site that is known to call. */
  public CallSite call() {
    return Objects.requireNonNull(call);
  }

  /** An assertion in production code is no criterion. */
  public boolean mayHoldCriteria() {
    return method.owner.role != Role.PRODUCTION;
  }

  boolean isUserAssertion() {
    return call().userCheck && mayHoldCriteria();
  }
}
