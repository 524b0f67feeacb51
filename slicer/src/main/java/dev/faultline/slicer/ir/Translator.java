package dev.faultline.slicer.ir;

import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.program.Statement.Op;
import gnu.trove.list.array.TIntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;
import soot.Local;
import soot.Unit;
import soot.Value;
import soot.ValueBox;
import soot.jimple.AnyNewExpr;
import soot.jimple.ArrayRef;
import soot.jimple.BinopExpr;
import soot.jimple.CastExpr;
import soot.jimple.CaughtExceptionRef;
import soot.jimple.DefinitionStmt;
import soot.jimple.EnterMonitorStmt;
import soot.jimple.IdentityStmt;
import soot.jimple.IfStmt;
import soot.jimple.InstanceFieldRef;
import soot.jimple.InstanceInvokeExpr;
import soot.jimple.InvokeExpr;
import soot.jimple.ReturnStmt;
import soot.jimple.ReturnVoidStmt;
import soot.jimple.StaticFieldRef;
import soot.jimple.Stmt;
import soot.jimple.SwitchStmt;
import soot.jimple.ThrowStmt;

/** Reduces a method's Jimple to statements over registers. Throws if the two do not match. */
final class Translator {
  private final MethodCode method;
  private final RawJimple jimple;
  private final IdentityHashMap<Value, Integer> registers = new IdentityHashMap<>();
  private final IdentityHashMap<Unit, Statement> byUnit = new IdentityHashMap<>();
  private final List<Statement> statements = new ArrayList<>();
  private final BitSet copies = new BitSet();

  Translator(MethodCode method, RawJimple jimple) {
    this.method = method;
    this.jimple = jimple;
  }

  Body translate() {
    TIntArrayList parameters = new TIntArrayList();
    int instruction = 0;
    for (Unit unit : jimple.body().getUnits()) {
      Integer origin = jimple.origin(unit);
      if (unit instanceof IdentityStmt identity && origin == null) {
        require(statements.isEmpty(), "a handler is also a jump target");
        parameters.add(register(identity.getLeftOp()));
      } else {
        require(origin == null || origin >= instruction, "statements are out of order");
        instruction = origin == null ? instruction : origin;
        Statement statement =
            new Statement(statements.size(), instruction, method.line(instruction));
        describe((Stmt) unit, statement);
        statements.add(statement);
        byUnit.put(unit, statement);
      }
    }
    markHandlers();
    Jumps.mark(method, statements);
    BaseDefinitions.resolve(method, statements, copies, registers.size());
    ControlFlow flow = new ControlFlow(jimple.body(), byUnit, statements);
    return new Body(
        statements.toArray(new Statement[0]),
        registers.size(),
        parameters.toArray(),
        parameterNames(),
        flow.postDominators,
        flow.depths);
  }

  private void describe(Stmt unit, Statement statement) {
    TIntArrayList uses = new TIntArrayList(4);
    for (ValueBox box : unit.getUseBoxes()) {
      if (box.getValue() instanceof Local local) {
        uses.add(register(local));
      }
    }
    statement.uses = uses.toArray();
    statement.causes = statement.uses;
    statement.locks = unit instanceof EnterMonitorStmt;
    if (unit.containsInvokeExpr()) {
      describeCall(unit.getInvokeExpr(), statement);
    } else if (unit instanceof IfStmt || unit instanceof SwitchStmt) {
      statement.op = Op.BRANCH;
    } else if (unit instanceof ReturnStmt || unit instanceof ReturnVoidStmt) {
      statement.op = Op.RETURN;
    } else if (unit instanceof ThrowStmt thrown) {
      statement.op = Op.THROW;
      statement.base = register(thrown.getOp());
    }
    if (unit instanceof DefinitionStmt definition) {
      if (definition.getLeftOp() instanceof Local local) {
        statement.def = register(local);
        statement.name = nameOfTarget(statement.instruction);
        describeRead(definition.getRightOp(), statement);
      } else {
        describeAccess(definition.getLeftOp(), statement, true);
      }
    }
  }

  private void describeCall(InvokeExpr call, Statement statement) {
    statement.op = Op.CALL;
    if (call instanceof InstanceInvokeExpr onObject) {
      statement.base = register(onObject.getBase());
    }
    statement.arguments = new int[call.getArgCount()];
    for (int i = 0; i < statement.arguments.length; i++) {
      statement.arguments[i] = register(call.getArg(i));
    }
  }

  private void describeRead(Value value, Statement statement) {
    if (value instanceof CaughtExceptionRef) {
      statement.op = Op.CAUGHT;
    } else if (value instanceof AnyNewExpr) {
      statement.op = Op.ALLOCATE;
    } else if (value instanceof Local || value instanceof CastExpr) {
      copies.set(statement.index);
    } else if (value instanceof BinopExpr operation) {
      statement.causes = present(register(operation.getOp2()), Statement.NONE);
    } else {
      describeAccess(value, statement, false);
    }
  }

  private void describeAccess(Value place, Statement statement, boolean write) {
    if (place instanceof StaticFieldRef) {
      statement.op = write ? Op.STATIC_WRITE : Op.STATIC_READ;
      statement.causes = Statement.NO_REGISTERS;
    } else if (place instanceof InstanceFieldRef field) {
      statement.op = write ? Op.FIELD_WRITE : Op.FIELD_READ;
      statement.base = register(field.getBase());
      statement.causes = present(statement.base, Statement.NONE);
    } else if (place instanceof ArrayRef cell) {
      statement.op = write ? Op.ARRAY_WRITE : Op.ARRAY_READ;
      statement.base = register(cell.getBase());
      statement.arrayIndex = register(cell.getIndex());
      // The value of a reference store can be of the wrong class.
      if (method.instruction(statement.instruction).getOpcode() != Opcodes.AASTORE) {
        statement.causes = present(statement.base, statement.arrayIndex);
      }
    }
  }

  private static int[] present(int first, int second) {
    if (first == Statement.NONE) {
      return second == Statement.NONE ? Statement.NO_REGISTERS : new int[] {second};
    }
    return second == Statement.NONE ? new int[] {first} : new int[] {first, second};
  }

  private int register(Value value) {
    return value instanceof Local
        ? registers.computeIfAbsent(value, key -> registers.size())
        : Statement.NONE;
  }

  private void markHandlers() {
    for (TryCatchBlockNode block : method.node.tryCatchBlocks) {
      int start = method.indexOf(block.start);
      int end = method.indexOf(block.end);
      for (Statement each : block.type == null ? List.<Statement>of() : statements) {
        each.caught |= each.instruction >= start && each.instruction < end;
      }
    }
  }

  private String nameOfTarget(int instruction) {
    AbstractInsnNode node = method.instruction(instruction);
    if (node instanceof IincInsnNode increment) {
      return variable(increment.var, instruction);
    }
    boolean store = node instanceof VarInsnNode && node.getOpcode() >= Opcodes.ISTORE;
    return store ? variable(((VarInsnNode) node).var, instruction) : "";
  }

  private List<String> parameterNames() {
    List<String> names = new ArrayList<>(method.isStatic() ? List.of() : List.of("this"));
    int slot = names.size();
    for (Type type : Type.getArgumentTypes(method.node.desc)) {
      names.add(variable(slot, 0));
      slot += type.getSize();
    }
    return names;
  }

  private String variable(int slot, int instruction) {
    LocalVariableNode variable = method.variableSetAt(slot, instruction);
    return variable == null ? "" : variable.name;
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalStateException(otherwise);
    }
  }
}
