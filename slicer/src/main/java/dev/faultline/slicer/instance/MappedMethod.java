package dev.faultline.slicer.instance;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.effects.UnexecutedRegions;
import dev.faultline.slicer.ir.Bodies;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallSite;
import dev.faultline.slicer.replay.LoadedCode;
import dev.faultline.slicer.replay.LoadedMethod;
import dev.faultline.trace.Site;
import dev.faultline.trace.TracedMethod.Detail;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * A method's statements, matched to its sites. Threads share it: a race only computes the same
 * immutable fact twice.
 */
public final class MappedMethod {
  public final MethodCode code;
  public final Body body;

  /** Whether it has no statements to follow, so that it is in a slice whole or not at all. */
  public final boolean unmapped;

  public final boolean test;
  public final boolean returnsValue;

  /** How many of a lambda body's first parameters are captured. */
  public final int captured;

  public final int firstSite;
  public final UnexecutedRegions unexecuted;

  private final Segment[] segments;

  /** Per statement, the site of its call, or 0. */
  private final int[] callSites;

  private final LoadedCode loaded;
  private final @Nullable Field[] fields;

  MappedMethod(LoadedMethod method, LoadedCode loaded, SideEffects sideEffects) {
    this.loaded = loaded;
    code = method.method();
    body = method.traced.detail == Detail.FULL ? Bodies.of(code) : Body.UNMAPPED;
    unmapped = body == Body.UNMAPPED;
    test = code.owner.role == Role.TEST;
    returnsValue = !code.node.desc.endsWith(")V");
    captured = code.capturedParameters();
    firstSite = method.firstSite;
    unexecuted = new UnexecutedRegions(code, body, sideEffects);
    List<Site> sites = method.traced.sites;
    segments = new Segment[sites.size()];
    callSites = new int[body.statements.length];
    fields = new Field[body.statements.length];
    for (int i = 0; i < sites.size(); i++) {
      segments[i] = new Segment(body, sites.get(i));
      Statement last = segments[i].last;
      if (last != null && sites.get(i).kind == Site.Kind.CALL) {
        callSites[last.index] = firstSite + i;
      }
    }
  }

  public Segment segment(int site) {
    return segments[site - firstSite];
  }

  /** The field of a statement that has run, by when its class is known. */
  public Field field(Statement access) {
    Field field = fields[access.index];
    if (field == null) {
      field = loaded.code.field((FieldInsnNode) code.instruction(access.instruction), false);
      fields[access.index] = field;
    }
    return field;
  }

  /** The call that returned the receiver of this one, if it is in the same method. */
  public @Nullable CallSite receiverSource(Statement call) {
    int site = call.source == null ? 0 : callSites[call.source.index];
    return site == 0 ? null : loaded.site(site).call;
  }
}
