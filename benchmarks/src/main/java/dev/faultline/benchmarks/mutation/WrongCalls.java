package dev.faultline.benchmarks.mutation;

import static dev.faultline.benchmarks.mutation.Operator.code;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.DUP2_X1;
import static org.objectweb.asm.Opcodes.DUP2_X2;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replacements for calls. */
final class WrongCalls {
  /** A sibling in these could delete a file, start a process or reach the network. */
  private static final Pattern OUTSIDE =
      Pattern.compile(
          ".*(File|Path|Process|Socket)\\w*|java/lang/(System|Runtime)|javax?/(net|nio/file)/.*");

  private WrongCalls() {}

  /** Swaps the last two arguments, or the two before the last. */
  static Optional<InsnList> swapped(AbstractInsnNode instruction) {
    if (!(instruction instanceof MethodInsnNode call)) {
      return Optional.empty();
    }
    Type[] types = Type.getArgumentTypes(call.desc);
    int last = types.length - 1;
    if (last >= 1 && types[last].equals(types[last - 1])) {
      return types[last].getSize() == 1 ? before(call, SWAP) : before(call, DUP2_X2, POP2);
    }
    if (last >= 2
        && types[last - 1].equals(types[last - 2])
        && types[last].getSize() + types[last - 1].getSize() == 2) {
      // a b c -> c a b -> c b a -> b a c
      return before(call, DUP_X2, POP, SWAP, DUP2_X1, POP2);
    }
    return Optional.empty();
  }

  private static Optional<InsnList> before(MethodInsnNode call, int... opcodes) {
    InsnList list = new InsnList();
    for (int opcode : opcodes) {
      list.add(new InsnNode(opcode));
    }
    list.add(call.clone(Map.of()));
    return Optional.of(list);
  }

  /** Calls the method with the same descriptor whose name is most like the right one's. */
  static Optional<InsnList> sibling(MethodBody body, AbstractInsnNode instruction) {
    if (!(instruction instanceof MethodInsnNode call)
        || call.name.equals("<init>")
        || OUTSIDE.matcher(call.owner).matches()) {
      return Optional.empty();
    }
    List<MethodNode> alike =
        body.classes.declaration(call.owner).stream()
            .flatMap(owner -> owner.methods.stream())
            .filter(method -> method.desc.equals(call.desc) && !method.name.startsWith("<"))
            .filter(method -> (method.access & ACC_SYNTHETIC) == 0)
            .toList();
    Optional<MethodNode> right =
        alike.stream().filter(each -> each.name.equals(call.name)).findAny();
    boolean own = call.owner.equals(body.owner.name);
    if (right.isEmpty() || (call.getOpcode() == INVOKESPECIAL && !own)) {
      return Optional.empty();
    }
    int access = right.get().access;
    return alike.stream()
        .filter(method -> !method.name.equals(call.name))
        .filter(method -> !own || !method.name.equals(body.method.name))
        .filter(method -> ((method.access ^ access) & (ACC_STATIC | ACC_PRIVATE)) == 0)
        .filter(method -> own || (method.access & ACC_PUBLIC) != 0)
        .map(method -> method.name)
        .max(
            Comparator.<String>comparingInt(name -> likeness(name, call.name))
                .thenComparing(Comparator.reverseOrder()))
        .flatMap(
            name ->
                code(new MethodInsnNode(call.getOpcode(), call.owner, name, call.desc, call.itf)));
  }

  /** The length of the common start and end. */
  private static int likeness(String one, String other) {
    int most = Math.min(one.length(), other.length());
    int start = 0;
    while (start < most && one.charAt(start) == other.charAt(start)) {
      start++;
    }
    int end = 0;
    while (start + end < most && one.endsWith(other.substring(other.length() - end - 1))) {
      end++;
    }
    return start + end;
  }
}
