package dev.faultline.slicer.ir;

import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.program.Statement.Op;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.VarInsnNode;

/** Follows each base register through copies and casts, where it has a single definition. */
final class BaseDefinitions {
  private BaseDefinitions() {}

  static void resolve(MethodCode method, List<Statement> statements, BitSet copies, int registers) {
    @Nullable Statement[] definitions = new Statement[registers];
    int[] counts = new int[registers];
    int parameters = Type.getArgumentCount(method.node.desc);
    for (int i = 0; i < parameters + (method.isStatic() ? 0 : 1); i++) {
      counts[i] = 1;
    }
    for (Statement each : statements) {
      if (each.def != Statement.NONE) {
        definitions[each.def] = counts[each.def]++ == 0 ? each : null;
      }
    }
    for (Statement each : statements) {
      int register = each.base;
      Statement source = register == Statement.NONE ? null : definitions[register];
      while (source != null && copies.get(source.index) && source.uses.length == 1) {
        register = source.uses[0];
        Statement earlier = definitions[register];
        source = earlier != null && earlier.index < source.index ? earlier : null;
      }
      each.source = source;
      each.onThis = register == 0 && counts[0] == 1 && !method.isStatic();
      if (each.op == Op.THROW) {
        each.rethrows = source == null ? isAfterFinally(method, each) : isFinally(method, source);
      }
    }
  }

  private static boolean isFinally(MethodCode method, Statement source) {
    return source.op == Op.CAUGHT
        && method.node.tryCatchBlocks.stream()
            .anyMatch(
                block ->
                    method.indexOf(block.handler) == source.instruction
                        && (block.type == null || block.type.equals("java/lang/Throwable")));
  }

  /** The compiler reuses the slot of a caught exception, which hides the single definition. */
  private static boolean isAfterFinally(MethodCode method, Statement thrown) {
    if (thrown.instruction == 0
        || !(method.instruction(thrown.instruction - 1) instanceof VarInsnNode load)) {
      return false;
    }
    return method.node.tryCatchBlocks.stream()
        .anyMatch(
            block ->
                block.type == null
                    && method.instruction(method.indexOf(block.handler))
                        instanceof VarInsnNode store
                    && store.var == load.var);
  }
}
