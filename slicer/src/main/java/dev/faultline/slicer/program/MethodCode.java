package dev.faultline.slicer.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** One method's bytecode. Instructions are numbered as the agent numbers them. Thread-safe. */
public final class MethodCode {
  public final ClassCode owner;
  public final MethodNode node;

  /** The name followed by the descriptor. */
  public final String signature;

  /** Set once the method has been translated. */
  public volatile @Nullable Body body;

  private final boolean constructor;
  private final boolean initializer;
  private final boolean lambdaBody;
  private volatile @Nullable Listing listing;

  private static final class Listing {
    final List<AbstractInsnNode> instructions = new ArrayList<>();
    final Map<LabelNode, Integer> labels = new HashMap<>();
    final LineTable table;

    Listing(LineTable table) {
      this.table = table;
    }
  }

  MethodCode(ClassCode owner, MethodNode node) {
    this.owner = owner;
    this.node = node;
    // Interned, so that comparing it with a call's is mostly a matter of identity.
    this.signature = (node.name + node.desc).intern();
    this.constructor = node.name.equals("<init>");
    this.initializer = node.name.equals("<clinit>");
    this.lambdaBody = node.name.startsWith("lambda$");
  }

  public boolean hasCode() {
    return node.instructions.size() > 0;
  }

  public boolean isStatic() {
    return (node.access & Opcodes.ACC_STATIC) != 0;
  }

  public boolean isConstructor() {
    return constructor;
  }

  public boolean isInitializer() {
    return initializer;
  }

  public boolean isLambdaBody() {
    return lambdaBody;
  }

  /** Whether the compiler wrote it, so that it adds no lines. */
  public boolean isGenerated() {
    return GeneratedCode.isAllOf(this);
  }

  /** Whether the constructor call at this index has no allocation of its own. */
  public boolean initializesThisAt(int index) {
    int allocations = 0;
    for (int i = 0; isConstructor() && i < index; i++) {
      AbstractInsnNode each = instruction(i);
      if (each.getOpcode() == Opcodes.NEW) {
        allocations++;
      } else if (each instanceof MethodInsnNode call && call.name.equals("<init>")) {
        allocations = Math.max(0, allocations - 1);
      }
    }
    return isConstructor() && allocations == 0;
  }

  /** How many of a lambda body's first parameters, {@code this} included, are captured. */
  public int capturedParameters() {
    for (MethodCode creator : isLambdaBody() ? owner.methods() : List.<MethodCode>of()) {
      for (AbstractInsnNode each : creator.node.instructions) {
        Lambda lambda = Lambda.of(each);
        if (lambda != null && lambda.runs(this)) {
          return lambda.captured();
        }
      }
    }
    return 0;
  }

  public int size() {
    return listing().instructions.size();
  }

  public AbstractInsnNode instruction(int index) {
    return listing().instructions.get(index);
  }

  /**
   * The variable that an instruction stores to. Its scope starts just after its first store, which
   * may be one of several branches. Null for a local that the compiler added.
   */
  public @Nullable LocalVariableNode variableSetAt(int slot, int instruction) {
    return Objects.requireNonNullElse(node.localVariables, List.<LocalVariableNode>of()).stream()
        .filter(each -> each.index == slot && instruction < indexOf(each.end))
        .min(Comparator.comparingInt(each -> Math.max(0, indexOf(each.start) - instruction)))
        .filter(each -> lastsUntil(indexOf(each.start), slot, instruction))
        .orElse(null);
  }

  /** Whether what a store left in a slot is still there at a later instruction. */
  private boolean lastsUntil(int start, int slot, int store) {
    int at = store + 1;
    while (at < start) {
      AbstractInsnNode next = instruction(at++);
      if (next instanceof VarInsnNode access
          && access.var == slot
          && access.getOpcode() >= Opcodes.ISTORE) {
        return false;
      }
      if (next instanceof JumpInsnNode jump && jump.getOpcode() == Opcodes.GOTO) {
        at = Math.max(at, indexOf(jump.label));
      }
    }
    return true;
  }

  /** The index of the instruction that follows a label. */
  public int indexOf(LabelNode label) {
    return listing().labels.getOrDefault(label, 0);
  }

  /** The id in {@link Lines} of an instruction's line, or {@link Lines#NONE}. */
  public int line(int index) {
    return listing().table.lines[index];
  }

  /** Whether an instruction's line belongs to another method, whose code was copied here. */
  public boolean isInlined(int index) {
    return listing().table.inlined.get(index);
  }

  private Listing listing() {
    Listing known = listing;
    if (known == null) {
      known = list();
      listing = known;
    }
    return known;
  }

  private Listing list() {
    Listing result = new Listing(new LineTable(this));
    for (AbstractInsnNode each : node.instructions) {
      if (each instanceof LabelNode label) {
        result.labels.put(label, result.instructions.size());

      } else if (each.getOpcode() >= 0) {

        result.instructions.add(each);
      }
    }
    return result;
  }

  @Override
  public String toString() {
    return owner.name.replace('/', '.') + "." + node.name;
  }
}
