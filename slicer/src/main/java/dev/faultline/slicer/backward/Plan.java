package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Body;
import dev.faultline.slicer.code.Field;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.slicer.code.Role;
import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.code.Statement.Op;
import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.jimple.Bodies;
import dev.faultline.slicer.replay.Point;
import dev.faultline.slicer.replay.Program;
import dev.faultline.slicer.replay.Routine;
import dev.faultline.trace.Site;
import dev.faultline.trace.TracedMethod.Detail;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * A method's statements matched to its sites, and the static facts about them that passes have
 * needed so far. Threads share it: a race only computes the same immutable fact twice.
 */
final class Plan {
  final MethodCode method;
  final Body body;

  /**
   * Whether the method has no statements to follow, so that it is in a slice whole or not at all.
   */
  final boolean coarse;

  final boolean test;
  final boolean returnsValue;
  final int captured;
  final int firstSite;

  /** Per site: the range of its statements, and the statement of its last instruction. */
  final int[] from;

  final int[] to;
  final @Nullable Statement[] key;

  /** Per statement, the site of its call, or 0. */
  private final int[] callSites;

  private final Program program;
  final SideEffects sideEffects;
  private final @Nullable Effects[] @Nullable [] untaken;
  private final @Nullable Effects[] abandoned;
  private final @Nullable Effects[] alternatives;
  private final @Nullable Field[] fields;

  Plan(Routine routine, Program program, SideEffects sideEffects) {
    this.program = program;
    this.sideEffects = sideEffects;
    method = routine.method();
    body = routine.traced.detail == Detail.FULL ? Bodies.of(method) : Body.UNMAPPED;
    coarse = body == Body.UNMAPPED;
    test = method.owner.role == Role.TEST;
    returnsValue = !method.node.desc.endsWith(")V");
    captured = method.capturedParameters();
    firstSite = routine.firstSite;
    List<Site> sites = routine.traced.sites;
    from = new int[sites.size()];
    to = new int[sites.size()];
    key = new Statement[sites.size()];
    callSites = new int[body.statements.length];
    for (int i = 0; i < sites.size(); i++) {
      match(i, sites.get(i));
    }
    int size = body.statements.length;
    untaken = new Effects[size][];
    abandoned = new Effects[size];
    alternatives = new Effects[size];
    fields = new Field[size];
  }

  private void match(int i, Site site) {
    from[i] = body.firstFrom(site.first);
    to[i] = body.firstFrom(site.kind == Site.Kind.LINK ? site.last : site.last + 1);
    int at = body.firstFrom(site.last);
    while (at < body.statements.length && body.statements[at].op == Op.CAUGHT) {
      at++;
    }
    if (site.last >= site.first
        && at < body.statements.length
        && body.statements[at].instruction == site.last) {
      key[i] = body.statements[at];
      if (site.kind == Site.Kind.CALL) {
        callSites[at] = firstSite + i;
      }
    }
  }

  Effects untaken(Statement branch, int taken) {
    int[] successors = branch.successors;
    int side = 0;
    while (side < successors.length && successors[side] != taken) {
      side++;
    }
    @Nullable Effects[] sides = untaken[branch.index];
    if (sides == null) {
      sides = new Effects[successors.length + 1];
      untaken[branch.index] = sides;
    }
    Effects effects = sides[side];
    if (effects == null) {
      effects = sideEffects.untaken(method, branch, taken);
      sides[side] = effects;
    }
    return effects;
  }

  Effects abandoned(Statement thrower) {
    Effects effects = abandoned[thrower.index];
    if (effects == null) {
      effects = sideEffects.abandoned(method, thrower);
      abandoned[thrower.index] = effects;
    }
    return effects;
  }

  Effects alternatives(Statement call) {
    Effects effects = alternatives[call.index];
    if (effects == null) {
      effects = sideEffects.alternatives(method, call);
      alternatives[call.index] = effects;
    }
    return effects;
  }

  /** The field of a statement that has run, by when its class is known. */
  Field field(Statement access) {
    Field field = fields[access.index];
    if (field == null) {
      field = program.code.field((FieldInsnNode) method.instruction(access.instruction), false);
      fields[access.index] = field;
    }
    return field;
  }

  /** Whether a call is made on what {@code verify} returned. */
  boolean verifies(Statement call) {
    Statement source = call.source;
    int site = test && source != null ? callSites[source.index] : 0;
    if (site == 0) {
      return false;
    }
    Point.Call earlier = program.point(site).call;
    return earlier != null && earlier.model.arms;
  }
}
