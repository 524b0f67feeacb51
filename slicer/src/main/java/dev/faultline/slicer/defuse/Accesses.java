package dev.faultline.slicer.defuse;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells what each Jimple statement does to the state of {@code this}. */
final class Accesses {
  final CodeBase code;
  final Ends ends;

  private final Map<AbstractInsnNode, Optional<Field>> fields = new HashMap<>();

  Accesses(CodeBase code, Ends ends) {
    this.ends = ends;
    this.code = code;
  }

  /**
   * The read or write that a statement is, of a field of this or of what such a field refers to.
   */
  @Nullable End of(MethodCode method, Statement statement) {
    boolean write =
        statement.op == Statement.Op.FIELD_WRITE || statement.op == Statement.Op.ARRAY_WRITE;
    if (statement.op == Statement.Op.ARRAY_READ || statement.op == Statement.Op.ARRAY_WRITE) {
      Field holder = through(method, statement);
      return holder == null
          ? null
          : ends.behind(holder, StateVariable.CELLS, statement.line, write);
    }
    Field field =
        write || statement.op == Statement.Op.FIELD_READ ? field(method, statement) : null;
    if (field == null || statement.onThis) {
      return field == null ? null : ends.own(field, statement.line, write);
    }
    Field holder = through(method, statement);
    return holder == null ? null : ends.behind(holder, field.name(), statement.line, write);
  }

  /** The field of this that a statement's base was read from. */
  @Nullable Field through(MethodCode method, Statement statement) {
    Statement source = statement.source;
    return source != null && source.op == Statement.Op.FIELD_READ && source.onThis
        ? field(method, source)
        : null;
  }

  @Nullable ClassCode production(@Nullable String name) {
    ClassCode type = name == null ? null : code.inProject(name);
    return type != null && type.role == Role.PRODUCTION ? type : null;
  }

  /** The code that runs when an object of this class gets the call; null if it is not known. */
  @Nullable MethodCode resolve(String className, String signature) {
    for (String name : code.supertypes(className, true)) {
      ClassCode type = production(name);
      MethodCode method = type == null ? null : type.method(signature);
      if (method != null) {
        return method.hasCode() && !method.isStatic() ? method : null;
      }
    }
    return null;
  }

  /** Reads the bytecode alone, to spare Soot the methods that cannot matter. */
  boolean mayTouchState(MethodCode method, Set<String> supertypes) {
    for (AbstractInsnNode each : method.node.instructions) {
      int opcode = each.getOpcode();
      if (opcode == Opcodes.GETFIELD
          || opcode == Opcodes.PUTFIELD
          || opcode == Opcodes.INVOKEDYNAMIC
          || (each instanceof MethodInsnNode call
              && opcode != Opcodes.INVOKESTATIC
              && supertypes.contains(call.owner)
              && production(call.owner) != null)) {
        return true;
      }
    }
    return false;
  }

  static boolean isState(int access) {
    return (access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == 0;
  }

  /** Null for a library's field, and for one that the compiler made, such as {@code this$0}. */
  private @Nullable Field field(MethodCode method, Statement statement) {
    return method.instruction(statement.instruction) instanceof FieldInsnNode access
        ? fields.computeIfAbsent(access, unseen -> declared(code.field(access, true))).orElse(null)
        : null;
  }

  private Optional<Field> declared(Field field) {
    ClassCode owner = production(field.owner());
    return owner != null
            && owner.node().fields.stream()
                .anyMatch(each -> each.name.equals(field.name()) && isState(each.access))
        ? Optional.of(field)
        : Optional.empty();
  }
}
