package dev.faultline.slicer.recording;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.RecordedCall;
import dev.faultline.spectra.recording.RecordedMethod;
import dev.faultline.spectra.recording.Recording;
import gnu.trove.map.hash.TLongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Describes the statements and methods that a recording meets, each once. */
final class Operations {
  /** In place of the statement that ran next: the instance threw. */
  private static final int THREW = -2;

  private final IntFunction<Location> locations;
  private final SideEffects sideEffects;
  private final Map<MethodCode, Integer> methods = new LinkedHashMap<>();
  private final Map<MethodCode, List<Operation.Loop>> loops = new HashMap<>();

  /** By method, and then by statement and way of ending, the index of an operation. */
  private final Map<MappedMethod, TLongIntHashMap> indices = new HashMap<>();

  private final List<Operation> operations = new ArrayList<>();
  private final List<SkippedRegions.@Nullable Outcome> outcomes = new ArrayList<>();

  Operations(IntFunction<Location> locations, SideEffects sideEffects) {
    this.locations = locations;
    this.sideEffects = sideEffects;
  }

  int methodOf(MethodCode method) {
    return methods.computeIfAbsent(method, key -> methods.size());
  }

  Operation.Kind kindOf(int operation) {
    return operations.get(operation).kind();
  }

  /** Soot adds copies of temporary values, and gives each the instruction before it. */
  static boolean standsForItsInstruction(Body body, Statement statement) {
    Statement before = statement.index == 0 ? null : body.statements[statement.index - 1];
    return statement.op != Statement.Op.COMPUTE
        || before == null
        || before.instruction != statement.instruction
        || before.op == Statement.Op.CAUGHT;
  }

  /** Soot puts a statement that does nothing at each label, even after a {@code return}. */
  static boolean isPadding(Body body, Statement statement) {
    return !standsForItsInstruction(body, statement) && statement.def == Statement.NONE;
  }

  /** {@code model} is that of a library call, and null for any other instance. */
  int of(Instance instance, @Nullable Model model) {
    MappedMethod method = instance.frame.method();
    Statement statement = instance.statement();
    boolean threw = instance.threw() && method.segment(instance.site().id).last == statement;
    int next = threw ? THREW : statement.op == Statement.Op.BRANCH ? instance.next() : -1;
    int variant = model == null ? 0 : model.subject != 0 && model.op != Model.Op.CLONE ? 1 : 2;
    long key = (long) statement.index << 32 | (next - THREW) << 2 | variant;
    int known = indicesOf(method).get(key);
    if (known >= 0) {
      return known;
    }
    Operation.Kind kind =
        variant == 0
            ? kindOf(method, statement)
            : variant == 1 ? Operation.Kind.LIBRARY_STORE : Operation.Kind.LIBRARY_CALL;
    return add(
        method,
        key,
        describe(method.code, statement, kind, threw),
        new SkippedRegions.Outcome(method, statement, threw, next));
  }

  int ofParameter(MappedMethod method, int position) {
    long key = ~position;
    int known = indicesOf(method).get(key);
    if (known >= 0) {
      return known;
    }
    int receivers = method.code.isStatic() ? 0 : 1;
    int slot =
        position < receivers
            ? 0
            : receivers
                + Arrays.stream(
                        Type.getArgumentTypes(method.code.node.desc), 0, position - receivers)
                    .mapToInt(Type::getSize)
                    .sum();
    String name = method.body.parameterNames.get(position);
    Location nowhere = locations.apply(Lines.NONE);
    return add(
        method,
        key,
        new Operation(
            -1, nowhere, Operation.Kind.PARAMETER, name, "", slot, Operation.Loop.NONE, false, -1),
        null);
  }

  private TLongIntHashMap indicesOf(MappedMethod method) {
    return indices.computeIfAbsent(method, key -> new TLongIntHashMap(8, 0.5f, Long.MIN_VALUE, -1));
  }

  private int add(
      MappedMethod method,
      long key,
      Operation operation,
      SkippedRegions.@Nullable Outcome outcome) {
    indicesOf(method).put(key, operations.size());
    operations.add(operation);
    outcomes.add(outcome);
    return operations.size() - 1;
  }

  private static Operation.Kind kindOf(MappedMethod method, Statement statement) {
    AbstractInsnNode node = method.code.instruction(statement.instruction);
    int opcode = node.getOpcode();
    return switch (statement.op) {
      case BRANCH -> Operation.Kind.BRANCH;
      case RETURN -> Operation.Kind.RETURN;
      case THROW -> Operation.Kind.THROW;
      case FIELD_READ, STATIC_READ -> Operation.Kind.FIELD_READ;
      case FIELD_WRITE, STATIC_WRITE -> Operation.Kind.FIELD_WRITE;
      case ARRAY_READ -> Operation.Kind.ARRAY_READ;
      case ARRAY_WRITE -> Operation.Kind.ARRAY_WRITE;
      case CALL -> Operation.Kind.CALL;
      case ALLOCATE, JUMP, CAUGHT -> Operation.Kind.COMPUTE;
      case COMPUTE -> {
        if (!standsForItsInstruction(method.body, statement)
            || opcode <= Opcodes.ALOAD
            || opcode == Opcodes.CHECKCAST) {
          yield statement.def == Statement.NONE ? Operation.Kind.COMPUTE : Operation.Kind.COPY;
        }
        if (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG) {
          yield Operation.Kind.COMPARE;
        }
        yield Bytecode.slotSetBy(node) >= 0
            ? Operation.Kind.ASSIGN
            : opcode == Opcodes.ARRAYLENGTH ? Operation.Kind.LENGTH : Operation.Kind.COMPUTE;
      }
    };
  }

  private Operation describe(
      MethodCode method, Statement statement, Operation.Kind kind, boolean threw) {
    int index = statement.instruction;
    AbstractInsnNode node = method.instruction(index);
    String name =
        switch (kind) {
          case ASSIGN -> statement.name;
          case RETURN -> node.getOpcode() == Opcodes.RETURN ? "" : "return";
          case THROW -> "throw";
          case COMPUTE -> node.getOpcode() == Opcodes.INSTANCEOF ? "instanceof" : "";
          default -> "";
        };
    String owner = "";
    if (kind != Operation.Kind.COPY
        && statement.op != Statement.Op.CAUGHT
        && node instanceof FieldInsnNode field) {
      name = field.name;
      owner = sideEffects.code().field(field, false).owner();
    } else if (kind.isCall() && node instanceof MethodInsnNode call) {
      String constructor = statement.onThis ? "" : "new " + ObjectNumbers.simpleName(call.owner);
      name = call.name.equals("<init>") ? constructor : call.name;
      owner = call.owner;
    }
    Operation.Loop loop =
        loops.computeIfAbsent(method, Bytecode::loopsOf).stream()
            .filter(each -> each.head() <= index && index <= each.end())
            .reduce(Operation.Loop.NONE, (outer, inner) -> inner);
    int slot = kind == Operation.Kind.ASSIGN ? Bytecode.slotSetBy(node) : -1;
    // Compilers put the jump that ends a block on its last line, where other paths arrive too.
    boolean endsBlock =
        node.getOpcode() == Opcodes.GOTO && index > 0 && method.line(index - 1) == statement.line;
    return new Operation(
        index,
        locations.apply(endsBlock ? Lines.NONE : statement.line),
        kind,
        name,
        owner.replace('/', '.'),
        slot,
        loop,
        threw,
        -1);
  }

  Recording.Tables tables(
      List<RecordedCall> calls, List<Integer> groups, List<Integer> failedChecks, boolean cut) {
    Set<Location> ran = operations.stream().map(Operation::location).collect(Collectors.toSet());
    SkippedRegions skipped = new SkippedRegions(locations, sideEffects, methods.keySet(), ran);
    List<Operation> described = new ArrayList<>();
    for (int i = 0; i < operations.size(); i++) {
      SkippedRegions.Outcome outcome = outcomes.get(i);
      described.add(
          outcome == null ? operations.get(i) : operations.get(i).skipping(skipped.after(outcome)));
    }
    List<RecordedMethod> recorded =
        methods.keySet().stream()
            .map(
                each ->
                    new RecordedMethod(
                        new Method(
                            each.owner.name.replace('/', '.'), each.node.name, each.node.desc),
                        each.owner.role == Role.LIBRARY,
                        Bytecode.variablesOf(each)))
            .toList();
    return new Recording.Tables(
        recorded, described, calls, skipped.finish(), groups, failedChecks, cut);
  }

  Set<String> constants() {
    return methods.keySet().stream().flatMap(Bytecode::textsIn).collect(Collectors.toSet());
  }
}
