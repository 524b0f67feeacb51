package dev.faultline.slicer.ir;

import dev.faultline.slicer.program.MethodCode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Copies a method's code for Soot so that nothing is folded away. Soot merges an operand into the
 * statement that uses it, which would lose the operand's line and its place in the trace. Here each
 * computed value gets a statement, and so does each load or constant that outlives its line.
 */
final class Unfolder {
  final InsnList code = new InsnList();
  final List<TryCatchBlockNode> handlers = new ArrayList<>();

  /** The index in the original of the instruction that each node stands for. */
  final IdentityHashMap<AbstractInsnNode, Integer> origins = new IdentityHashMap<>();

  int maxLocals;

  /** Loads and constants still on the stack, each with the stack's height below it. */
  private final Deque<Push> pushes = new ArrayDeque<>();

  private int height;

  private record Push(AbstractInsnNode node, int height, int index) {}

  Unfolder(MethodCode method) {
    maxLocals = method.node.maxLocals;
    Map<LabelNode, LabelNode> labels = new HashMap<>();
    for (AbstractInsnNode node : method.node.instructions) {
      if (node instanceof LabelNode label) {
        labels.put(label, new LabelNode());
      }
    }
    int index = 0;
    for (AbstractInsnNode node : method.node.instructions) {
      if (node instanceof LabelNode) {
        spillFrom(Integer.MIN_VALUE);
        add(node.clone(labels), index);
      } else if (node.getOpcode() >= 0) {
        unfold(simplify(node, labels), node.getNext(), index++);
      }
    }
    for (TryCatchBlockNode block : method.node.tryCatchBlocks) {
      LabelNode start = labels.get(block.start);
      handlers.add(
          new TryCatchBlockNode(start, labels.get(block.end), labels.get(block.handler), null));
    }
  }

  private static AbstractInsnNode simplify(
      AbstractInsnNode node, Map<LabelNode, LabelNode> labels) {
    AbstractInsnNode plain = withoutConstants(node);
    return plain == node ? node.clone(labels) : plain;
  }

  /** Constants and bootstrap methods mean nothing to the slicer, and Soot rejects some of them. */
  static AbstractInsnNode withoutConstants(AbstractInsnNode node) {
    if (node instanceof LdcInsnNode load) {
      boolean wide =
          load.cst instanceof Long
              || load.cst instanceof Double
              || (load.cst instanceof ConstantDynamic constant && constant.getSize() == 2);
      return new InsnNode(wide ? Opcodes.LCONST_0 : Opcodes.ACONST_NULL);
    }
    if (node instanceof InvokeDynamicInsnNode call) {
      return new MethodInsnNode(Opcodes.INVOKESTATIC, "java/lang/Object", call.name, call.desc);
    }
    return node;
  }

  private void unfold(AbstractInsnNode node, AbstractInsnNode next, int index) {
    int opcode = node.getOpcode();
    int pushed = StackEffect.pushes(node);
    height -= StackEffect.pops(node);
    boolean shuffle = opcode >= Opcodes.DUP && opcode <= Opcodes.SWAP;
    if (shuffle) {
      spillFrom(height);
    }
    while (!pushes.isEmpty() && pushes.getLast().height() >= height) {
      pushes.removeLast();
    }
    add(node, index);
    if (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.ALOAD) {
      pushes.addLast(new Push(node, height, index));
    } else if (node instanceof JumpInsnNode
        || node instanceof TableSwitchInsnNode
        || node instanceof LookupSwitchInsnNode) {
      spillFrom(Integer.MIN_VALUE);
    } else if (pushed > 0 && !shuffle && !(isArithmetic(opcode) && isStore(next))) {
      if (pushed == 2) {
        // After a DUP2, Soot no longer knows the value as wide, and cannot merge it with one that
        // is.
        add(new VarInsnNode(Opcodes.LSTORE, maxLocals), index);
        add(new VarInsnNode(Opcodes.LLOAD, maxLocals), index);
        maxLocals += 2;
      } else {
        add(new InsnNode(Opcodes.DUP), index);
        add(new InsnNode(Opcodes.POP), index);
      }
    }
    height += pushed;
  }

  private static boolean isArithmetic(int opcode) {
    boolean divides = opcode >= Opcodes.IDIV && opcode <= Opcodes.DREM;
    return opcode >= Opcodes.IADD && opcode <= Opcodes.DCMPG && !divides;
  }

  private static boolean isStore(AbstractInsnNode node) {
    return node.getOpcode() >= Opcodes.ISTORE && node.getOpcode() <= Opcodes.ASTORE;
  }

  /** Passes each push at or above a height through a new local. */
  private void spillFrom(int lowest) {
    while (!pushes.isEmpty() && pushes.getLast().height() >= lowest) {
      Push push = pushes.removeLast();
      boolean wide = StackEffect.pushes(push.node()) == 2;
      VarInsnNode store = new VarInsnNode(wide ? Opcodes.LSTORE : Opcodes.ASTORE, maxLocals);
      VarInsnNode load = new VarInsnNode(wide ? Opcodes.LLOAD : Opcodes.ALOAD, maxLocals);
      maxLocals += 2;
      code.insert(push.node(), store);
      code.insert(store, load);
      origins.put(store, push.index());
      origins.put(load, push.index());
    }
  }

  private void add(AbstractInsnNode node, int index) {
    code.add(node);
    origins.put(node, index);
  }
}
