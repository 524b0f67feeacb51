package dev.faultline.slicer.program;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Recognises the project's classes in other packages, where a shading plugin has moved them. */
final class Relocations {
  private final Map<String, List<ClassCode>> bySimpleName;

  Relocations(Collection<ClassCode> project) {
    bySimpleName = project.stream().collect(Collectors.groupingBy(Relocations::simpleName));
  }

  private static String simpleName(ClassCode type) {
    return type.name.substring(type.name.lastIndexOf('/') + 1);
  }

  /** Of several with the same code, the one whose name the copy's ends with. */
  @Nullable ClassCode originalOf(ClassCode loaded) {
    ClassCode found = null;
    for (ClassCode each : bySimpleName.getOrDefault(simpleName(loaded), List.of())) {
      if (isCopy(loaded, each) && (found == null || loaded.name.endsWith("/" + each.name))) {
        found = each;
      }
    }
    return found;
  }

  private static boolean isCopy(ClassCode copy, ClassCode original) {
    return original.hasLineNumbers()
        && original.node().methods.stream()
            .allMatch(method -> copy.node().methods.stream().anyMatch(each -> holds(each, method)));
  }

  /** Whether it has the same instructions on the same lines. Another agent may have added more. */
  private static boolean holds(MethodNode copy, MethodNode original) {
    if (!copy.name.equals(original.name)) {
      return false;
    }
    AbstractInsnNode next = copy.instructions.getFirst();
    for (AbstractInsnNode wanted : original.instructions) {
      if (wanted.getOpcode() < 0 && !(wanted instanceof LineNumberNode)) {
        continue;
      }
      while (next != null && shape(next) != shape(wanted)) {
        next = next.getNext();
      }
      if (next == null) {
        return false;
      }
      next = next.getNext();
    }
    return true;
  }

  private static int shape(AbstractInsnNode node) {
    return node instanceof LineNumberNode number ? -2 - number.line : node.getOpcode();
  }
}
