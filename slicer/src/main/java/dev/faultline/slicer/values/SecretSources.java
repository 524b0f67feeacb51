package dev.faultline.slicer.values;

import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.trace.SecretNames;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells the statements that read a secret: an environment variable, or what is named like one. */
final class SecretSources {
  private final IdentityHashMap<Statement, Boolean> statements = new IdentityHashMap<>();
  private final Map<String, Boolean> names = new HashMap<>();

  boolean isName(String name) {
    return names.computeIfAbsent(name, SecretNames::matches);
  }

  boolean isSource(MethodCode method, Statement statement) {
    return statements.computeIfAbsent(
        statement, key -> isName(statement.name) || reads(method, statement.instruction));
  }

  boolean hasSource(MappedMethod method, int line) {
    return Arrays.stream(method.body.statements)
        .anyMatch(each -> each.line == line && isSource(method.code, each));
  }

  private boolean reads(MethodCode method, int index) {
    AbstractInsnNode node = method.instruction(index);
    if (node instanceof FieldInsnNode field) {
      return isName(field.name);
    }
    if (!(node instanceof MethodInsnNode call) || call.desc.endsWith(")V")) {
      return false;
    }
    boolean environment =
        (call.owner.equals("java/lang/System") && call.name.equals("getenv"))
            || (call.owner.equals("java/lang/ProcessBuilder") && call.name.equals("environment"));
    // The key of a look-up, which a default may follow.
    return environment || isName(call.name) || isKey(method, index - 1) || isKey(method, index - 2);
  }

  private boolean isKey(MethodCode method, int index) {
    return index >= 0
        && method.instruction(index) instanceof LdcInsnNode constant
        && constant.cst instanceof String key
        && !key.contains(" ")
        && isName(key);
  }
}
