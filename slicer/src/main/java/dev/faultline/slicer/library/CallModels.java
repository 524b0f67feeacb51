package dev.faultline.slicer.library;

import dev.faultline.slicer.program.Annotations;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.JdkTypes;
import dev.faultline.slicer.program.Lambda;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the model of a call from what its instruction names, without knowing the receiver. */
public final class CallModels {
  /** The annotations of Spring's HTTP interfaces, Feign, JAX-RS and Retrofit. */
  private static final Pattern ROUTE =
      Pattern.compile("springframework/.*(Exchange|Mapping);|^Lfeign/|/ws/rs/|^Lretrofit2/");

  private final CodeBase code;
  private final Models models;
  private final Predicate<String> traced;
  private final boolean projectOnly;
  private final Map<String, Map<String, Model>> known = new ConcurrentHashMap<>();

  /** {@code traced} tells by internal name which classes need no model. */
  public CallModels(CodeBase code, Models models, Predicate<String> traced, boolean projectOnly) {
    this.code = code;
    this.models = models;
    this.traced = traced;
    this.projectOnly = projectOnly;
  }

  public Model of(AbstractInsnNode instruction) {
    if (instruction instanceof InvokeDynamicInsnNode call) {
      return Lambda.of(call) != null
          ? models.lambda
          : of(call.bsm.getOwner(), call.name + call.desc);
    }
    MethodInsnNode call = (MethodInsnNode) instruction;
    return of(call.owner, call.name + call.desc);
  }

  public Model of(String owner, String signature) {
    Map<String, Model> ofOwner = known.computeIfAbsent(owner, unseen -> new ConcurrentHashMap<>());
    Model model = ofOwner.get(signature);
    if (model == null) {
      model = models.of(untracedTypes(owner), signature);
      ofOwner.put(signature, model);
    }
    return model;
  }

  /** A class has turned out to be traced, which changes the answers for it. */
  public void forget(String owner) {
    known.remove(owner);
  }

  public boolean isUserCheck(MethodInsnNode call) {
    return models.hasUserChecks()
        && models.isUserCheck(binary(code.supertypes(call.owner, projectOnly)), call.name);
  }

  /** Whether a call names a method of one of the project's interfaces that maps it to a route. */
  public boolean sendsRequest(MethodInsnNode call) {
    return call.itf
        && code.supertypes(call.owner, true).stream()
            .map(code::inProject)
            .map(type -> type == null ? null : type.method(call.name + call.desc))
            .anyMatch(
                method -> method != null && Annotations.any(method.node.visibleAnnotations, ROUTE));
  }

  /** The binary names of a type's nearest untraced class and of that class's supertypes. */
  public List<String> untracedTypes(String owner) {
    List<String> untraced = new ArrayList<>(code.supertypes(owner, projectOnly));
    untraced.removeIf(traced);
    // An interface has Object for its superclass, which must not hide what it extends.
    untraced.remove("java/lang/Object");
    untraced.add("java/lang/Object");
    return binary(JdkTypes.complete(untraced));
  }

  private static List<String> binary(List<String> names) {
    List<String> result = new ArrayList<>(names.size());
    for (String name : names) {
      result.add(name.replace('/', '.'));
    }
    return result;
  }
}
