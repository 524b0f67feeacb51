package dev.faultline.agent.instrument;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The calls through which traced code reads the environment and the system properties. They are not
 * hooked in the JDK, which asks for both all the time on its own behalf.
 */
final class SettingReads {
  private static final Pattern READS_VARIABLE =
      Pattern.compile("java/lang/(System\\.getenv|ProcessBuilder\\.environment)");
  private static final Pattern READS_PROPERTY =
      Pattern.compile("java/lang/(System\\.getPropert(y|ies)|Integer\\.getInteger|Long\\.getLong)");

  private SettingReads() {}

  /** Adds the probe for such a call, whose arguments are in these locals. */
  static void announce(MethodInsnNode call, int[] arguments, InsnList code) {
    String probe =
        call.owner.startsWith("java/lang/") ? probeFor(call.owner + "." + call.name) : null;
    if (probe != null) {
      code.add(
          arguments.length == 0
              ? new InsnNode(Opcodes.ACONST_NULL)
              : new VarInsnNode(Opcodes.ALOAD, arguments[0]));
      code.add(ProbeCode.invocation(probe, "(Ljava/lang/String;)V"));
    }
  }

  private static @Nullable String probeFor(String method) {
    if (READS_VARIABLE.matcher(method).matches()) {
      return "readsVariable";
    }
    if (READS_PROPERTY.matcher(method).matches()) {
      return "readsProperty";
    }
    return method.equals("java/lang/System.setProperty") ? "setsProperty" : null;
  }
}
