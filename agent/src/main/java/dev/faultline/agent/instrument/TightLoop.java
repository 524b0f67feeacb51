package dev.faultline.agent.instrument;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * A short innermost loop that cannot wait for another thread. Even calls that are skipped keep the
 * JIT from optimizing it, so it gets a second body that only counts. It never leaves that body for
 * the first, which is why it may not wait: the next test could start meanwhile.
 */
final class TightLoop {
  private static final int MAX_NODES = 200;

  private static final Set<String> COMPUTING_CLASSES =
      new HashSet<>(
          Arrays.asList(
              "java/lang/Math",
              "java/lang/StrictMath",
              "java/lang/String",
              "java/lang/StringBuilder",
              "java/lang/Character",
              "java/lang/Integer",
              "java/lang/Long",
              "java/lang/Float",
              "java/lang/Double"));

  private final MethodNode method;
  private final LabelNode head;
  private final AbstractInsnNode last;

  private TightLoop(MethodNode method, LabelNode head, AbstractInsnNode last) {
    this.method = method;
    this.head = head;
    this.last = last;
  }

  /** To be called before the probes go in. */
  static List<TightLoop> in(ClassNode owner, MethodNode method, Blocks blocks) {
    Set<LabelNode> borders = new HashSet<>(blocks.loops().keySet());
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      borders.add(block.start);
      borders.add(block.end);
      borders.add(block.handler);
    }
    List<TightLoop> loops = new ArrayList<>();
    blocks
        .loops()
        .forEach(
            (head, last) -> {
              if (!blocks.handles(head) && isTight(owner, head, last, borders)) {
                loops.add(new TightLoop(method, head, last));
              }
            });
    return loops;
  }

  private static boolean isTight(
      ClassNode owner, LabelNode head, AbstractInsnNode last, Set<LabelNode> borders) {
    int nodes = 0;
    for (AbstractInsnNode node = head.getNext(); node != last; node = node.getNext()) {
      if (++nodes > MAX_NODES
          || (node instanceof LabelNode && borders.contains(node))
          || (node instanceof MethodInsnNode && !onlyComputes((MethodInsnNode) node))
          || (node instanceof FieldInsnNode && mayBeVolatile(owner, (FieldInsnNode) node))
          || node.getOpcode() == Opcodes.INVOKEDYNAMIC
          || node.getOpcode() == Opcodes.NEW) {
        return false;
      }
    }
    return last instanceof JumpInsnNode;
  }

  /** With an object for an argument, a method could call back. */
  private static boolean onlyComputes(MethodInsnNode call) {
    String arguments = call.desc.substring(0, call.desc.indexOf(')'));
    return COMPUTING_CLASSES.contains(call.owner)
        && arguments.replace("Ljava/lang/String;", "").indexOf('L') < 0;
  }

  private static boolean mayBeVolatile(ClassNode owner, FieldInsnNode access) {
    for (FieldNode field : owner.fields) {
      if (field.name.equals(access.name) && owner.name.equals(access.owner)) {
        return (field.access & Opcodes.ACC_VOLATILE) != 0;
      }
    }
    return true;
  }

  /** To be called once the probes are in, and before their guards get frames. */
  void addCountingBody(int countsLocal) {
    AbstractInsnNode first = head;
    while (first.getOpcode() < 0) {
      first = first.getNext();
    }
    Map<LabelNode, LabelNode> copies = labelsFrom(first);
    InsnList body = new InsnList();
    Guard toRecording = Guard.add(body, countsLocal, /* whileRecording= */ true);
    copyVariables(copies, toRecording.label);
    Guard again = new Guard(Opcodes.GOTO);
    body.add(again);
    body.add(again.label);
    copies.put(head, again.label);
    for (AbstractInsnNode node = first; node != last.getNext(); node = node.getNext()) {
      Guard guard = Guard.startingAt(node);
      if (guard != null) {
        node = guard.label;
      } else {
        body.add(node.clone(copies));
      }
    }
    if (last.getOpcode() != Opcodes.GOTO) {
      Guard onward = new Guard(Opcodes.GOTO);
      body.add(onward);
      method.instructions.insert(last, onward.label);
    }
    body.add(toRecording.label);
    LineNumberNode line = lineBefore(first);
    if (line != null) {
      body.add(new LineNumberNode(line.line, toRecording.label));
    }
    method.instructions.insertBefore(first, body);
  }

  /** A copy for each label of the body; every other label stands for itself. */
  private Map<LabelNode, LabelNode> labelsFrom(AbstractInsnNode first) {
    Map<LabelNode, LabelNode> copies = new HashMap<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LabelNode) {
        copies.put((LabelNode) node, (LabelNode) node);
      }
    }
    for (AbstractInsnNode node = first; node != last; node = node.getNext()) {
      if (node instanceof LabelNode) {
        copies.put((LabelNode) node, new LabelNode());
      }
    }
    return copies;
  }

  private static @Nullable LineNumberNode lineBefore(AbstractInsnNode instruction) {
    AbstractInsnNode node = instruction;
    while (node != null && !(node instanceof LineNumberNode)) {
      node = node.getPrevious();
    }
    return (LineNumberNode) node;
  }

  /** The JVM's message for a null reference names them. */
  private void copyVariables(Map<LabelNode, LabelNode> copies, LabelNode end) {
    List<LocalVariableNode> variables = method.localVariables;
    for (int i = variables == null ? -1 : variables.size() - 1; i >= 0; i--) {
      LocalVariableNode each = variables.get(i);
      LabelNode from = copies.get(each.start);
      LabelNode to = copies.get(each.end);
      if (from != each.start) {
        variables.add(
            new LocalVariableNode(
                each.name, each.desc, each.signature, from, to == each.end ? end : to, each.index));
      }
    }
  }
}
