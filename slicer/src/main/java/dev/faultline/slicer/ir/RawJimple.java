package dev.faultline.slicer.ir;

import com.google.common.base.Optional;
import dev.faultline.slicer.program.MethodCode;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import soot.Modifier;
import soot.Scene;
import soot.SootClass;
import soot.SootMethod;
import soot.Type;
import soot.Unit;
import soot.asm.AsmMethodSource;
import soot.asm.AsmUtil;
import soot.jimple.Jimple;
import soot.jimple.JimpleBody;
import soot.options.Options;

/**
 * Soot's Jimple for one method, exactly as its front end emits it. Every class is a phantom, so
 * Soot reads no class path and the bodies of two builds of a class never meet.
 */
final class RawJimple extends AsmMethodSource {
  private static final SootClass HOLDER = setUp();

  private final Unfolder unfolded;
  private final IdentityHashMap<Unit, Integer> origins = new IdentityHashMap<>();
  private @Nullable JimpleBody emitted;

  /** Ends Soot's work early. */
  private static final class Emitted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Emitted() {
      super(null, null, false, false);
    }
  }

  private RawJimple(Unfolder unfolded) {
    super(unfolded.maxLocals, unfolded.code, null, unfolded.handlers, null);
    this.unfolded = unfolded;
  }

  private static SootClass setUp() {
    Options.v().set_allow_phantom_refs(true);
    Options.v().set_ignore_resolving_levels(true);
    Options.v().setPhaseOption("jb", "use-original-names:true");
    for (String name : List.of("java.lang.Object", "java.lang.Throwable")) {
      SootClass phantom = new SootClass(name, Modifier.PUBLIC);
      Scene.v().addClass(phantom);
      phantom.setPhantomClass();
    }
    return new SootClass("faultline.Holder", Modifier.PUBLIC);
  }

  static RawJimple of(MethodCode method) {
    List<Type> types = AsmUtil.toJimpleDesc(method.node.desc, Optional.absent());
    Type result = types.remove(types.size() - 1);
    SootMethod soot =
        new SootMethod("method", types, result, method.isStatic() ? Modifier.STATIC : 0);
    soot.setDeclaringClass(HOLDER);
    soot.setDeclared(true);
    RawJimple source = new RawJimple(new Unfolder(method));
    try {
      source.getBody(soot, "jb");
    } catch (Emitted e) {
      return source;
    }
    throw new IllegalStateException("Soot went on to optimize " + method);
  }

  JimpleBody body() {
    return Objects.requireNonNull(emitted);
  }

  /** The instruction that a unit came from; null for a copy that Soot added at a join. */
  @Nullable Integer origin(Unit unit) {
    return origins.get(unit);
  }

  @Override
  protected void setUnit(AbstractInsnNode instruction, Unit unit) {
    super.setUnit(instruction, unit);
    origins.put(unit, unfolded.origins.get(instruction));
  }

  /**
   * The last hook before passes that no option turns off. They drop dead stores, merge locals and
   * move casts, after which the statements would no longer match the trace. Soot offers no other
   * way, and {@code RawJimpleTest} fails if an upgrade moves this one.
   */
  @Override
  protected void tryCorrectingLocalNames(Jimple jimple, JimpleBody body) {
    emitted = body;
    throw new Emitted();
  }
}
