package dev.faultline.slicer.ir;

import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Finds the jumps that a programmer wrote, among those that a compiler adds to blocks. */
final class Jumps {
  private Jumps() {}

  static void mark(MethodCode method, List<Statement> statements) {
    for (int i = 1; i < statements.size() - 1; i++) {
      Statement each = statements.get(i);
      Statement before = statements.get(i - 1);
      int opcode = method.instruction(each.instruction).getOpcode();
      boolean jumps =
          (opcode == Opcodes.GOTO && each.def == Statement.NONE)
              || (opcode == Opcodes.RETURN && each.instruction < method.size() - 1);
      if (jumps && (before.line != each.line || before.op == Statement.Op.BRANCH)) {
        each.op = Statement.Op.JUMP;
      }
    }
  }
}
