package dev.faultline.slicer.effects;

import dev.faultline.slicer.effects.EffectSummary.Base;
import dev.faultline.slicer.heap.Locations;
import dev.faultline.slicer.library.CallModels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.ObjectKinds;
import dev.faultline.slicer.program.CallTargets;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.JdkTypes;
import dev.faultline.slicer.program.Role;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What a call into untraced code could have done, had it run. This applies the model that a call
 * which ran would get, with the declared types of the operands in place of the objects.
 */
final class UntracedEffects {
  private static final String OBJECT = "java/lang/Object";

  private final CodeBase code;
  private final CallTargets targets;
  private final CallModels models;

  UntracedEffects(CodeBase code, CallTargets targets, CallModels models) {
    this.code = code;
    this.targets = targets;
    this.models = models;
  }

  /** With {@code freshReceiver}, the caller has just made the receiver, so its state is dead. */
  EffectSummary of(MethodInsnNode call, boolean freshReceiver) {
    EffectSummary summary = new EffectSummary();
    summary.mayThrow = models.isUserCheck(call);
    if (targets.isDeclared(call)) {
      // A method without code is native, or a proxy answers it.
      if (targets.of(call).isEmpty() && targets.lambdasOf(call).isEmpty()) {
        summary.locations.set(Locations.OTHER);
        addHidden(models.of(call), summary);
      }
      return summary;
    }
    Model model = models.of(call);
    summary.mayThrow |= model.check || call.name.startsWith("requireNonNull");
    summary.fails = model.fails;
    addHidden(model, summary);
    // An iterator may draw on a reader or a stream to find out whether it has more.
    if (!model.touched.isEmpty() || model.op == Model.Op.HAS_NEXT) {
      summary.locations.set(Locations.OTHER);
    }
    if (model.invokes || (model.writesFields && model.statics)) {
      summary.locations.set(Locations.ANY_FIELD);
    }
    if (model.op == Model.Op.ARRAYCOPY) {
      summary.locations.set(0, Locations.ARRAY_KINDS);
    }
    boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
    if (hasReceiver && !freshReceiver && (model.writes(0) || model.op.changesReceiver())) {
      addWritten(Type.getObjectType(call.owner), model, summary.locations);
    }
    Type[] arguments = Type.getArgumentTypes(call.desc);
    for (int i = 0; i < arguments.length; i++) {
      if (model.writes(i + 1)) {
        addWritten(arguments[i], model, summary.locations);
        addReflected(arguments[i], model, summary.locations);
        addOwnMethods(arguments[i], summary);
      }
    }
    return summary;
  }

  private void addHidden(Model model, EffectSummary summary) {
    model.touched.forEach(name -> summary.intended.set(code.hiddenField(name).id()));
  }

  private void addWritten(Type type, Model model, BitSet locations) {
    if (type.getSort() == Type.ARRAY) {
      String name = type.getDescriptor();
      Locations.addDeclared(ObjectKinds.of(List.of(name)), name, locations);
    } else if (type.getSort() == Type.OBJECT) {
      List<String> names = models.untracedTypes(type.getInternalName());
      Locations.addDeclared(ObjectKinds.of(names), type.getClassName(), locations);
      if (model.callsBack && names.contains("java.util.stream.BaseStream")) {
        locations.set(Locations.STREAM);
      }
    }
  }

  /** A library that uses reflection may write the fields of whatever the argument can be. */
  private void addReflected(Type type, Model model, BitSet locations) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    if (!model.writesFields || element.getSort() != Type.OBJECT) {
      return;
    }
    String name = element.getInternalName();
    if (name.equals(OBJECT)) {
      locations.set(Locations.ANY_FIELD);
    } else if (code.inProject(name) != null) {
      for (ClassCode each : targets.subtypesOf(name)) {
        code.instanceFields(each).forEach(field -> locations.set(field.id()));
      }
    }
  }

  /** A library changes an object of the project, such as a collection, through its methods. */
  private void addOwnMethods(Type type, EffectSummary summary) {
    if (type.getSort() != Type.OBJECT || type.getInternalName().equals(OBJECT)) {
      return;
    }
    String name = type.getInternalName();
    if (name.startsWith("java/")) {
      for (MethodInsnNode method : JdkTypes.methodsOf(name)) {
        summary.callAny(targets.overriding(method), Base.OTHER);
      }
    } else {
      targets.subtypesOf(name).stream()
          .filter(each -> each.role == Role.PRODUCTION)
          .forEach(each -> summary.callAny(each.methods(), Base.OTHER));
    }
  }
}
