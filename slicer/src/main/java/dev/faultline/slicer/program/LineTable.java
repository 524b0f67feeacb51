package dev.faultline.slicer.program;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * The source line of each instruction of a method, once inlined and generated code is allowed for.
 */
final class LineTable {
  /** What compilers write for code that has no line, as 16 bits. */
  private static final int UNKNOWN = 0xffff;

  /** Ids in {@link Lines}, by the instruction's index. */
  final int[] lines;

  /** The instructions whose line is that of another method, which was inlined here. */
  final BitSet inlined = new BitSet();

  private final ClassCode owner;
  private final String file;
  private int line = Lines.NONE;
  private int lastOwn = Lines.NONE;
  private boolean foreign;

  LineTable(MethodCode method) {
    owner = method.owner;
    file = owner.file();
    lines = new int[method.node.instructions.size()];
    Arrays.fill(lines, Lines.NONE);
    if (method.isGenerated()) {
      return;
    }
    Set<AbstractInsnNode> generated = GeneratedCode.in(method);
    int index = 0;
    for (AbstractInsnNode each : method.node.instructions) {
      if (each instanceof LineNumberNode number) {
        moveTo(number.line);
      } else if (each.getOpcode() >= 0) {
        inlined.set(index, foreign);
        lines[index++] = !generated.isEmpty() && generated.contains(each) ? Lines.NONE : line;
      }
    }
  }

  private void moveTo(int number) {
    SourceMap.Written written = owner.sourceMap().written(number);
    foreign = false;
    if (written == null || (written.line() == number && isOwn(written))) {
      line = own(number);
      lastOwn = line;
      return;
    }
    String className = written.path().replaceFirst("\\.\\w+$", "");
    String folder = className.substring(0, className.lastIndexOf('/') + 1);
    line =
        owner.lines.idInProject(
            className, folder + written.fileName(), written.line(), owner.origin);
    foreign = line != Lines.NONE;
    if (!foreign) {
      // What a library's function does is part of the line that calls it.
      SourceMap.Written call = owner.sourceMap().call(number);
      line = call != null && isOwn(call) ? own(call.line()) : lastOwn;
    }
  }

  /** A copy of an inline function's anonymous class has that function's file for its own. */
  private boolean isOwn(SourceMap.Written written) {
    return file.endsWith(written.fileName())
        && (written.path().equals(owner.name) || !owner.name.contains("$$inlined$"));
  }

  private int own(int number) {
    return number == 0 || number == UNKNOWN || (number == 1 && GeneratedCode.isWoven(owner))
        ? Lines.NONE
        : owner.lines.id(new Lines.Line(file, number, owner.role == Role.PRODUCTION, owner.origin));
  }
}
