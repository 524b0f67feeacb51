package dev.faultline.slicer.recording;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.library.Crossing;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.ValueLog;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Value;
import dev.faultline.trace.Input;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.ValueTag;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Finds the values of one span's instances. In a trace without values, it finds their objects. */
final class InstanceValues {
  private final @Nullable ValueLog log;
  private final ValueDecoder decoder;
  private final PassState pass;

  InstanceValues(PassState pass, ObjectNumbers objects) throws TraceException {
    this.pass = pass;
    this.log = pass.execution.values;
    this.decoder = new ValueDecoder(pass.execution, objects);
  }

  private Value find(int event, int instruction, int slot) {
    int entry = log == null ? 0 : log.find(event, instruction, slot);
    return log == null || entry == 0 ? Value.NONE : decoder.decode(log.tag(entry), log.bits(entry));
  }

  private Value find(Instance instance, int slot) {
    return find(instance.event(), instance.statement().instruction, slot);
  }

  Value valueOf(Instance instance) {
    Statement statement = instance.statement();
    MappedMethod method = instance.frame.method();
    if (!Operations.standsForItsInstruction(method.body, statement)) {
      return Value.NONE;
    }
    Value value = find(instance, ValueTag.RESULT);
    if (value.kind() != Value.Kind.INTEGER) {
      return value;
    }
    boolean onArray =
        statement.op == Statement.Op.ARRAY_READ || statement.op == Statement.Op.ARRAY_WRITE;
    return typed(
        value,
        onArray
            ? pass.heap.type(instance.object()).untraced.get(0).substring(1)
            : Bytecode.typeOfValue(method.code, statement.instruction));
  }

  /** The JVM has only ints for booleans and characters. */
  private static Value typed(Value value, String descriptor) {
    if (value.kind() != Value.Kind.INTEGER) {
      return value;
    }
    return switch (descriptor) {
      case "Z" -> Value.of(Value.Kind.BOOLEAN, value.bits());
      case "C" -> Value.of(Value.Kind.CHARACTER, value.bits());
      default -> value;
    };
  }

  Value parameter(Frame frame, int position) {
    MethodCode method = frame.method().code;
    int argument = position - (method.isStatic() ? 0 : 1);
    return typed(
        find(frame.enter(), ValueTag.ENTRY, position),
        argument < 0 ? "" : Type.getArgumentTypes(method.node.desc)[argument].getDescriptor());
  }

  Value thrownBy(Frame frame) {
    Value thrown = find(frame.enter(), ValueTag.ENTRY, ValueTag.THROWN);
    return thrown.isKnown() ? thrown : decoder.ofHeap(frame.outcome());
  }

  /** As {@link Operation.Kind} describes them. {@code model} is that of a library call. */
  List<Value> operandsOf(Instance instance, Operation.Kind kind, @Nullable Model model) {
    return switch (kind) {
      case BRANCH, COMPARE -> known(Stream.of(find(instance, 1), find(instance, 2)));
      case FIELD_READ, FIELD_WRITE ->
          instance.statement().accessesObject() && instance.object() > 0
              ? List.of(decoder.ofHeap(instance.object()))
              : List.of();
      case ARRAY_READ, ARRAY_WRITE ->
          instance.object() > 0
              ? List.of(
                  decoder.ofHeap(instance.object()),
                  Value.of(Value.Kind.INTEGER, instance.arrayIndex() << 1 >> 1))
              : List.of();
      case LIBRARY_CALL -> known(changedBy(instance, Objects.requireNonNull(model)));
      case LIBRARY_STORE ->
          Stream.concat(
                  known(changedBy(instance, Objects.requireNonNull(model))).stream(),
                  Stream.of(find(instance, 1).with(null)))
              .toList();
      default -> List.of();
    };
  }

  private static List<Value> known(Stream<Value> values) {
    return values.filter(Value::isKnown).toList();
  }

  private Stream<Value> changedBy(Instance call, Model model) {
    long changed =
        switch (model.op) {
          case STORE, REPLACE, PUT, TAKE -> Model.THIS;
          case ARRAYCOPY -> 1L << 3;
          default -> model.writes;
        };
    boolean constructs = call.site().call().constructs;
    return IntStream.range(0, call.site().call().arity)
        .filter(
            position ->
                (changed & 1L << position) != 0 && pass.heap.hasState(call.operand(position)))
        .mapToObj(
            position -> {
              Value after =
                  find(
                      call,
                      position == 0 && constructs ? ValueTag.RESULT : ValueTag.AFTER + position);
              return after.isObject() ? after : decoder.ofHeap(call.operand(position));
            });
  }

  /** Another thread may have read a socket meanwhile, which only an unknown method can wait for. */
  void forEachInput(Instance call, Model model, List<Input> known, Consumer<Input> action) {
    if (log != null) {
      log.forEachInput(
          call.event(),
          number -> {
            Input input = number < known.size() ? known.get(number) : null;
            if (input != null
                && (input.kind != Input.Kind.SOCKET
                    || model.transitive
                    || model.crossing != Crossing.NONE)) {
              action.accept(input);
            }
          });
    }
  }
}
