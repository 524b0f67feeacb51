package dev.faultline.slicer.program;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/** What a compiler or a weaver wrote. It carries dependences, and has no line of its own. */
final class GeneratedCode {
  /** Other synthetic methods hold the user's code, which a compiler or a weaver moved there. */
  private static final Pattern HELPER =
      Pattern.compile(
          "access\\$.*|\\$.*|<.*|class\\$.*|ajc\\$(?!(around|before|after|inter)).*|.*\\$advice");

  private static final String LOMBOK = "Llombok/Generated;";

  private GeneratedCode() {}

  static boolean isAllOf(MethodCode method) {
    ClassCode owner = method.owner;
    int access = method.node.access;
    String name = method.node.name;
    if ((access & Opcodes.ACC_BRIDGE) != 0 || owner.name.contains("$AjcClosure")) {
      return true;
    }
    if (owner.isEnum()
        && (method.signature.equals("values()[L" + owner.name + ";")
            || method.signature.equals("valueOf(Ljava/lang/String;)L" + owner.name + ";"))) {
      return true;
    }
    if (KotlinCode.isKotlin(owner)) {
      return KotlinCode.isAllOf(method);
    }
    if (owner.is(Opcodes.ACC_SYNTHETIC) || (access & Opcodes.ACC_SYNTHETIC) != 0) {
      // Groovy and Scala give such names to user code too.
      return owner.file().endsWith(".java")
          ? HELPER.matcher(name).matches()
          : name.startsWith("access$");
    }
    if (isLomboks(method)) {
      return !holdsInitializers(method);
    }
    return owner.is(Opcodes.ACC_RECORD) && usesObjectMethods(method);
  }

  /** The generated instructions of a method that also holds the user's. */
  static Set<AbstractInsnNode> in(MethodCode method) {
    if (KotlinCode.isKotlin(method.owner)) {
      return KotlinCode.in(method);
    }
    return method.isConstructor() && isLomboks(method) ? onFirstLine(method) : Set.of();
  }

  /** AspectJ's weaver gives its own code the line 1. */
  static boolean isWoven(ClassCode type) {
    return type.node().attrs != null
        && type.node().attrs.stream().anyMatch(each -> each.type.startsWith("org.aspectj.weaver."));
  }

  private static boolean isLomboks(MethodCode method) {
    List<AnnotationNode> annotations = method.node.invisibleAnnotations;
    return annotations != null && annotations.stream().anyMatch(each -> each.desc.equals(LOMBOK));
  }

  /** Lombok moves them into its constructors, {@code @Builder.Default} and lazy getters. */
  private static boolean holdsInitializers(MethodCode method) {
    return method.isConstructor()
        || method.node.name.startsWith("$default$")
        || Arrays.stream(method.node.instructions.toArray())
            .anyMatch(each -> each.getOpcode() == Opcodes.MONITORENTER);
  }

  private static Set<AbstractInsnNode> onFirstLine(MethodCode method) {
    Set<AbstractInsnNode> found = new HashSet<>();
    int first = -1;
    int line = -1;
    for (AbstractInsnNode each : method.node.instructions) {
      if (each instanceof LineNumberNode number) {
        line = number.line;
        first = first < 0 ? line : first;
      } else if (line == first) {
        found.add(each);
      }
    }
    return found;
  }

  private static boolean usesObjectMethods(MethodCode method) {
    for (AbstractInsnNode each : method.node.instructions) {
      if (each instanceof InvokeDynamicInsnNode call
          && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
        return true;
      }
    }
    return false;
  }
}
