package dev.faultline.slicer.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Class hierarchy analysis: the project methods that a call may run. Not thread-safe. */
public final class CallTargets {
  private static final String OBJECT = "java/lang/Object";

  private final CodeBase code;
  private final Map<String, List<ClassCode>> subtypes = new HashMap<>();
  private final Map<String, List<MethodCode>> known = new HashMap<>();
  private final Map<String, List<ClassCode>> inheritors = new HashMap<>();
  private @Nullable Map<String, List<Lambda>> lambdas;

  public CallTargets(CodeBase code) {
    this.code = code;
    for (ClassCode each : code.projectClasses()) {
      for (String name : JdkTypes.complete(code.supertypes(each.name, true))) {
        subtypes.computeIfAbsent(name, key -> new ArrayList<>()).add(each);
      }
    }
  }

  public List<MethodCode> of(MethodInsnNode call) {
    boolean virtual =
        call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
    String signature = call.name + call.desc;
    String key = call.getOpcode() + call.owner + '.' + signature;
    List<MethodCode> targets = known.get(key);
    if (targets == null) {
      Set<MethodCode> found = new LinkedHashSet<>();
      addInherited(call.owner, signature, found);
      if (virtual) {
        found.addAll(overriding(call));
      }
      lambdasOf(call).forEach(lambda -> addInherited(lambda.owner(), lambda.signature(), found));
      targets = List.copyOf(found);
      known.put(key, targets);
    }
    return targets;
  }

  /** The project's classes that are, extend or implement a type other than {@code Object}. */
  public List<ClassCode> subtypesOf(String name) {
    // Nearly every class overrides a method of Object, and hardly ever to write anything.
    return name.equals(OBJECT) ? List.of() : subtypes.getOrDefault(name, List.of());
  }

  /** The methods that the project's classes have for a virtual call, without any lambdas. */
  public List<MethodCode> overriding(MethodInsnNode call) {
    Set<MethodCode> found = new LinkedHashSet<>();
    subtypesOf(call.owner).forEach(each -> addInherited(each.name, call.name + call.desc, found));
    return List.copyOf(found);
  }

  /** The production classes on which a virtual call runs a library's code. */
  public List<ClassCode> inheritors(MethodInsnNode call) {
    return inheritors.computeIfAbsent(
        call.owner + '.' + call.name + call.desc,
        key ->
            subtypesOf(call.owner).stream()
                .filter(each -> each.role == Role.PRODUCTION && !isDeclared(each.name, call))
                .toList());
  }

  /** The project's lambdas and method references that a call may run. */
  public List<Lambda> lambdasOf(MethodInsnNode call) {
    return call.getOpcode() == Opcodes.INVOKEINTERFACE
        ? lambdas().getOrDefault(call.name, List.of())
        : List.of();
  }

  /** Whether the project declares the method that a call names, with or without code. */
  public boolean isDeclared(MethodInsnNode call) {
    return isDeclared(call.owner, call);
  }

  private boolean isDeclared(String owner, MethodInsnNode call) {
    for (String name : code.supertypes(owner, true)) {
      ClassCode type = code.inProject(name);
      if (type != null && type.method(call.name + call.desc) != null) {
        return true;
      }
    }
    return false;
  }

  private void addInherited(String owner, String signature, Set<MethodCode> found) {
    for (String name : code.supertypes(owner, true)) {
      ClassCode type = code.inProject(name);
      MethodCode method = type == null ? null : type.method(signature);
      if (method != null && method.hasCode()) {
        found.add(method);
        return;
      }
    }
  }

  private Map<String, List<Lambda>> lambdas() {
    if (lambdas == null) {
      Map<String, List<Lambda>> byMethod = new HashMap<>();
      for (ClassCode type : code.projectClasses()) {
        for (MethodCode method : type.mayCreateLambdas() ? type.methods() : List.<MethodCode>of()) {
          for (AbstractInsnNode instruction : method.node.instructions) {
            Lambda lambda = Lambda.of(instruction);
            if (lambda != null) {
              byMethod.computeIfAbsent(lambda.method(), key -> new ArrayList<>()).add(lambda);
            }
          }
        }
      }
      lambdas = byMethod;
    }
    return lambdas;
  }
}
