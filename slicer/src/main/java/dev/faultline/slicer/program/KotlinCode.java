package dev.faultline.slicer.program;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The patterns that Kotlin's compiler adds to the user's code. */
final class KotlinCode {
  /** The kind of class, in {@code kotlin.Metadata}, that only passes calls on to other files. */
  private static final int MULTI_FILE_FACADE = 4;

  /** The fields in which a coroutine keeps its place and its variables while it is suspended. */
  private static final Pattern SPILL = Pattern.compile("label|[A-Z]\\$\\d+");

  private final List<AbstractInsnNode> code;
  private final Set<AbstractInsnNode> generated = new HashSet<>();

  private KotlinCode(MethodCode method) {
    code =
        Arrays.stream(method.node.instructions.toArray())
            .filter(each -> each.getOpcode() >= 0)
            .toList();
  }

  static boolean isKotlin(ClassCode type) {
    return metadata(type).isPresent();
  }

  private static Optional<AnnotationNode> metadata(ClassCode type) {
    List<AnnotationNode> all = type.node().visibleAnnotations;
    return all == null
        ? Optional.empty()
        : all.stream().filter(each -> each.desc.equals("Lkotlin/Metadata;")).findFirst();
  }

  static boolean isAllOf(MethodCode method) {
    List<Object> values = metadata(method.owner).orElseThrow().values;
    int kind = values == null ? -1 : values.indexOf("k");
    return method.node.name.startsWith("access$")
        || method.owner.name.endsWith("$WhenMappings")
        || (kind >= 0 && values.get(kind + 1).equals(MULTI_FILE_FACADE));
  }

  static Set<AbstractInsnNode> in(MethodCode method) {
    KotlinCode patterns = new KotlinCode(method);
    patterns.stateMachine();
    if (method.node.name.endsWith("$default")
        || (method.isConstructor()
            && method.node.desc.endsWith("ILkotlin/jvm/internal/DefaultConstructorMarker;)V"))) {
      patterns.defaultArguments(method.node.name.replace("$default", ""));
    }
    patterns.parameterChecks();
    return patterns.generated;
  }

  /** The dispatch on the saved place, and around each suspension the saving and the restoring. */
  private void stateMachine() {
    int marker = next(0, each -> calls(each, "getCOROUTINE_SUSPENDED"));
    int dispatch = next(marker, TableSwitchInsnNode.class::isInstance);
    if (dispatch == code.size()
        || !isSpill(code.get(dispatch - 1), Opcodes.GETFIELD)
        || !(code.get(marker + 1) instanceof VarInsnNode suspended)) {
      return;
    }
    mark(0, dispatch);
    TableSwitchInsnNode states = (TableSwitchInsnNode) code.get(dispatch);
    for (LabelNode state : states.labels) {
      mark(at(state), next(at(state), each -> calls(each, "throwOnFailure")));
    }
    mark(at(states.dflt), next(at(states.dflt), each -> each.getOpcode() == Opcodes.ATHROW));
    for (int i = dispatch; i < code.size(); i++) {
      if (isSpill(code.get(i), Opcodes.PUTFIELD)) {
        mark(calls(code.get(i - 1), "nullOutSpilledVariable") ? i - 3 : i - 2, i);
      } else if (code.get(i).getOpcode() == Opcodes.IF_ACMPNE
          && code.get(i - 1) instanceof VarInsnNode load
          && load.var == suspended.var) {
        mark(i - 2, at(((JumpInsnNode) code.get(i)).label) - 1);
      }
    }
  }

  /** All but the default values, which are the user's. An inline function has its body here too. */
  private void defaultArguments(String function) {
    int end = 0;
    for (int i = 3; i < code.size(); i++) {
      if (code.get(i).getOpcode() == Opcodes.IFEQ
          && code.get(i - 1).getOpcode() == Opcodes.IAND
          && i - 3 >= end) {
        mark(end, i);
        end = at(((JumpInsnNode) code.get(i)).label);
        if (end + 2 >= code.size() || code.get(end + 2).getOpcode() != Opcodes.IAND) {
          break;
        }
      }
    }
    if (code.size() > 1 && calls(code.get(code.size() - 2), function)) {
      mark(end, code.size() - 1);
    }
  }

  private void parameterChecks() {
    for (int i = 2; i < code.size(); i++) {
      if (calls(code.get(i), "checkNotNullParameter")
          || calls(code.get(i), "checkParameterIsNotNull")) {
        mark(i - 2, i);
      }
    }
  }

  private void mark(int first, int last) {
    if (first <= last && last < code.size()) {
      generated.addAll(code.subList(first, last + 1));
    }
  }

  /** The index of the first such instruction from here on; the number of all if there is none. */
  private int next(int from, Predicate<AbstractInsnNode> wanted) {
    int index = from;
    while (index < code.size() && !wanted.test(code.get(index))) {
      index++;
    }
    return index;
  }

  private int at(LabelNode label) {
    AbstractInsnNode instruction = label;
    while (instruction != null && instruction.getOpcode() < 0) {
      instruction = instruction.getNext();
    }
    return instruction == null ? code.size() : code.indexOf(instruction);
  }

  private static boolean calls(AbstractInsnNode instruction, String name) {
    return instruction instanceof MethodInsnNode call && call.name.equals(name);
  }

  private static boolean isSpill(AbstractInsnNode instruction, int opcode) {
    return instruction.getOpcode() == opcode
        && SPILL.matcher(((FieldInsnNode) instruction).name).matches();
  }
}
