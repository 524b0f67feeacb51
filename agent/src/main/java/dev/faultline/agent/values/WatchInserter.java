package dev.faultline.agent.values;

import dev.faultline.trace.Watchpoint.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Adds the calls that show watched values to {@link Watchpoints}. They leave the stack as it is.
 */
final class WatchInserter {
  private static final String LETTERS = "ZCIJFD";
  private static final String[] BOXES = {
    "Boolean", "Character", "Integer", "Long", "Float", "Double"
  };

  private WatchInserter() {}

  static byte[] insert(String className, byte[] bytes, List<Place> places) {
    ClassNode owner = new ClassNode();
    Map<MethodNode, List<AbstractInsnNode>> listings = new HashMap<>();
    for (int number = 0; number < places.size(); number++) {
      Place place = places.get(number);
      if (place.owner.equals(className)) {
        if (owner.name == null) {
          new ClassReader(bytes).accept(owner, 0);
          for (MethodNode method : owner.methods) {
            listings.put(method, listing(method));
          }
        }
        for (Map.Entry<MethodNode, List<AbstractInsnNode>> method : listings.entrySet()) {
          insert(place, number, method.getKey(), method.getValue());
        }
      }
    }
    if (owner.name == null) {
      return bytes;
    }
    try {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      owner.accept(writer);
      return writer.toByteArray();
    } catch (IndexOutOfBoundsException tooLarge) {
      return bytes;
    }
  }

  private static List<AbstractInsnNode> listing(MethodNode method) {
    List<AbstractInsnNode> instructions = new ArrayList<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node.getOpcode() >= 0) {
        instructions.add(node);
      }
    }
    return instructions;
  }

  private static void insert(
      Place place, int number, MethodNode method, List<AbstractInsnNode> listing) {
    if (!place.method.equals(method.name + method.desc)
        || place.instruction >= listing.size()
        || listing.get(place.instruction).getOpcode() != place.opcode) {
      return;
    }
    AbstractInsnNode node = listing.get(place.instruction);
    InsnList code = probe(place, number, method.maxLocals);
    if (node instanceof IincInsnNode) {
      code.insert(new VarInsnNode(Opcodes.ILOAD, ((IincInsnNode) node).var));
      code.add(new InsnNode(Opcodes.POP));
    }
    if (place.after) {
      method.instructions.insert(node, code);
    } else {
      method.instructions.insertBefore(node, code);
    }
  }

  /** Moves the top of the stack to spare locals, two slots for each entry, and back. */
  private static InsnList probe(Place place, int number, int firstLocal) {
    InsnList code = new InsnList();
    String stack = place.stack;
    for (int i = stack.length() - 1; i >= 0; i--) {
      code.add(
          new VarInsnNode(type(stack.charAt(i)).getOpcode(Opcodes.ISTORE), firstLocal + 2 * i));
    }
    box(stack.charAt(0), firstLocal, code);
    if (place.compares) {
      box(stack.charAt(1), firstLocal + 2, code);
    } else {
      code.add(new InsnNode(Opcodes.ACONST_NULL));
    }
    code.add(new LdcInsnNode(number));
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(Watchpoints.class),
            "see",
            "(Ljava/lang/Object;Ljava/lang/Object;I)V",
            false));
    for (int i = 0; i < stack.length(); i++) {
      code.add(new VarInsnNode(type(stack.charAt(i)).getOpcode(Opcodes.ILOAD), firstLocal + 2 * i));
    }
    return code;
  }

  private static void box(char letter, int local, InsnList code) {
    code.add(new VarInsnNode(type(letter).getOpcode(Opcodes.ILOAD), local));
    if (letter != 'L') {
      String box = "java/lang/" + BOXES[LETTERS.indexOf(letter)];
      code.add(
          new MethodInsnNode(
              Opcodes.INVOKESTATIC, box, "valueOf", "(" + letter + ")L" + box + ";", false));
    }
  }

  private static Type type(char letter) {
    return letter == 'L' ? Type.getType(Object.class) : Type.getType(String.valueOf(letter));
  }
}
