package dev.faultline.benchmarks.mutation;

import static dev.faultline.benchmarks.mutation.Operator.code;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.GOTO;

import java.util.Optional;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;

/** Exchanges {@code break} and {@code continue}, in loops as javac lays them out. */
final class WrongJumps {
  /** A loop starts with its condition at {@code head}, and ends with a jump back to it. */
  private record Loop(LabelNode head, JumpInsnNode back) {}

  private WrongJumps() {}

  static Optional<InsnList> of(MethodBody body, AbstractInsnNode instruction) {
    if (!(instruction instanceof JumpInsnNode jump) || !isStatement(body, jump)) {
      return Optional.empty();
    }
    Optional<Loop> loop = loopAround(body, jump);
    if (loop.isEmpty() || !(loop.get().back().getNext() instanceof LabelNode exit)) {
      return Optional.empty();
    }
    LabelNode next = nextRound(body, loop.get());
    if (jump.label.equals(exit)) {
      return code(new JumpInsnNode(GOTO, next));
    }
    boolean leaves = !isHandler(body, exit) && isTarget(body, exit);
    return jump.label.equals(next) && leaves
        ? code(new JumpInsnNode(GOTO, exit))
        : Optional.empty();
  }

  /** The jump that ends a try block starts a line too. */
  private static boolean isStatement(MethodBody body, JumpInsnNode jump) {
    AbstractInsnNode before = jump.getPrevious();
    before = before instanceof FrameNode ? before.getPrevious() : before;
    return jump.getOpcode() == GOTO
        && before instanceof LineNumberNode
        && !isHandler(body, jump.getNext());
  }

  private static boolean isHandler(MethodBody body, AbstractInsnNode label) {
    return body.method.tryCatchBlocks.stream().anyMatch(block -> block.handler.equals(label));
  }

  private static boolean isTarget(MethodBody body, LabelNode label) {
    for (AbstractInsnNode each : body.method.instructions) {
      if (each instanceof JumpInsnNode jump && jump.label.equals(label)) {
        return true;
      }
    }
    return false;
  }

  /** The loop with the latest head, up to its last jump back. */
  private static Optional<Loop> loopAround(MethodBody body, AbstractInsnNode inside) {
    Loop found = null;
    for (AbstractInsnNode each = inside.getNext(); each != null; each = each.getNext()) {
      if (each instanceof JumpInsnNode back
          && back.getOpcode() == GOTO
          && body.indexOf(back.label) < body.indexOf(inside)
          && (found == null || body.indexOf(back.label) >= body.indexOf(found.head()))) {
        found = new Loop(back.label, back);
      }
    }
    return Optional.ofNullable(found);
  }

  /** The update of a {@code for} loop lies at its end, with the line of its head. */
  private static LabelNode nextRound(MethodBody body, Loop loop) {
    LineNumberNode last = lineOf(loop.back());
    AbstractInsnNode first = loop.head();
    while (first.getOpcode() < 0) {
      first = first.getNext();
    }
    boolean updates = last.line <= lineOf(first).line && body.indexOf(last) > body.indexOf(first);
    return updates ? last.start : loop.head();
  }

  private static LineNumberNode lineOf(AbstractInsnNode instruction) {
    AbstractInsnNode at = instruction;
    while (!(at instanceof LineNumberNode)) {
      at = at.getPrevious();
    }
    return (LineNumberNode) at;
  }

  /** An update that nothing jumped to has no stack map frame, and takes that of the loop's head. */
  static void addFrame(MethodBody body, JumpInsnNode jump) {
    Optional<FrameNode> head = loopAround(body, jump).flatMap(loop -> frameAt(loop.head()));
    if (head.isPresent() && frameAt(jump.label).isEmpty()) {
      Object[] locals = head.get().local.toArray();
      body.method.instructions.insert(
          jump.label, new FrameNode(F_NEW, locals.length, locals, 0, new Object[0]));
    }
  }

  private static Optional<FrameNode> frameAt(LabelNode label) {
    for (AbstractInsnNode at = label; at != null && at.getOpcode() < 0; at = at.getNext()) {
      if (at instanceof FrameNode frame) {
        return Optional.of(frame);
      }
    }
    return Optional.empty();
  }
}
