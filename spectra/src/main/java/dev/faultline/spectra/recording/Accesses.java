package dev.faultline.spectra.recording;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells what an execution of a line read, wrote and tested, in the words of the source. */
public final class Accesses {
  private final Recording recording;
  private final LineExecutions executions;
  private final ObjectStates objects;
  private final Provenance provenance;

  public Accesses(
      Recording recording, LineExecutions executions, ObjectStates objects, Provenance provenance) {
    this.recording = recording;
    this.executions = executions;
    this.objects = objects;
    this.provenance = provenance;
  }

  /** The variables, fields and elements that it read, and the results of its calls. */
  public List<Access> read(int execution) {
    List<Access> read = new ArrayList<>();
    for (int instance : executions.instances(execution)) {
      IntStream.of(executions.localsUsedBy(instance))
          .sorted()
          .filter(used -> isVariable(used) && executions.of(used) != execution)
          .forEach(used -> read.add(variable(used, instance)));
      Operation operation = recording.operation(instance);
      Value value = recording.value(instance);
      switch (operation.kind()) {
        case FIELD_READ, ARRAY_READ, LENGTH -> {
          // An enum constant would only repeat its name.
          boolean constant =
              value.kind() == Value.Kind.LITERAL && value.text().equals(operation.name());
          if (!operation.threw() && !constant && !operation.readsOuterObject()) {
            read.add(readBy(instance, provenance.writer(instance)));
          }
        }
        case CALL, LIBRARY_CALL, LIBRARY_STORE -> {
          if (!operation.name().isEmpty()
              && value.isKnown()
              && !isChained(instance)
              && !endsConcatenation(instance)) {
            read.add(
                readBy(
                    instance,
                    operation.kind().isLibraryCall()
                        ? provenance.writer(instance)
                        : recording.latest(instance, Edge.Kind.RETURN)));
          }
        }
        default -> {}
      }
    }
    Set<List<Object>> seen = new HashSet<>();
    return read.stream()
        .filter(each -> seen.add(List.of(each.name(), each.value(), each.from())))
        .toList();
  }

  /** A value that the execution made itself comes from no other. */
  private Access readBy(int instance, int source) {
    int maker = executions.maker(source);
    return new Access(
        nameOf(instance),
        recording.value(instance),
        maker == executions.of(instance) ? -1 : maker,
        instance);
  }

  /** Before Java 9, joining texts compiles to calls on a builder that the source does not show. */
  private boolean endsConcatenation(int call) {
    int before = recording.latest(call, Edge.Kind.LOCAL);
    return recording.operation(call).name().equals("toString")
        && recording.operation(call).owner().startsWith("java.lang.StringBu")
        && before >= 0
        && recording.operation(before).name().equals("append");
  }

  /** Whether a call only returns the object that it changed, as a builder does. */
  private boolean isChained(int call) {
    return recording.operands(call).stream().anyMatch(recording.value(call)::isSameObject);
  }

  private boolean isVariable(int definition) {
    Operation operation = recording.operation(definition);
    return operation.setsVariable() && !operation.name().equals("this") && !isHidden(definition);
  }

  /** Whether it sets a local that the compiler added, such as the iterator of a for-each loop. */
  private boolean isHidden(int instance) {
    Operation operation = recording.operation(instance);
    return operation.kind() == Operation.Kind.ASSIGN
        && operation.name().isEmpty()
        && !recording.method(recording.frame(instance)).variables().isEmpty();
  }

  /** The variable that an instance set, as it was when another started. */
  Access variable(int definition, int time) {
    return new Access(
        nameOf(definition),
        objects.at(recording.value(definition), time),
        executions.maker(definition),
        definition);
  }

  /** The containers that a library call may have changed, as they were after it. */
  public List<Value> changedBy(int instance) {
    List<Value> operands = recording.operands(instance);
    return recording.operation(instance).kind().isLibraryCall()
        ? operands.stream().filter(each -> each.contents() != null).toList()
        : List.of();
  }

  /** What it stored, returned or threw, and the containers that its library calls changed. */
  public List<Access> written(int execution) {
    Map<Object, Access> written = new LinkedHashMap<>();
    for (int instance : executions.instances(execution)) {
      Operation operation = recording.operation(instance);
      boolean writes =
          switch (operation.kind()) {
            case ASSIGN, FIELD_WRITE, ARRAY_WRITE -> !operation.threw() && !isHidden(instance);
            case RETURN, THROW -> !operation.name().isEmpty();
            default -> false;
          };
      if (writes) {
        written.put(
            instance, new Access(nameOf(instance), recording.value(instance), -1, instance));
      }
      for (Value changed : changedBy(instance)) {
        nameOfOperand(instance, changed)
            .ifPresent(name -> written.put(name, new Access(name, changed, -1)));
      }
    }
    return List.copyOf(written.values());
  }

  /** What a branch tested, such as {@code 250 < 1000} or {@code open is false}; else empty. */
  public String tested(int branch, ValueText text) {
    List<Value> operands = recording.operands(branch);
    if (recording.operation(branch).kind() != Operation.Kind.BRANCH || operands.isEmpty()) {
      return "";
    }
    int definition = recording.latest(branch, Edge.Kind.LOCAL);
    int maker = definition;
    while (maker >= 0 && recording.operation(maker).kind() == Operation.Kind.COPY) {
      int copied = recording.latest(maker, Edge.Kind.LOCAL);
      maker = copied < maker ? copied : -1;
    }
    if (maker >= 0 && recording.operation(maker).kind() == Operation.Kind.COMPARE) {
      operands = recording.operands(maker);
    }
    operands = typed(operands, branch);
    if (operands.size() == 2) {
      Value left = operands.get(0);
      Value right = operands.get(1);
      return text.of(left) + " " + relation(left, right) + " " + text.of(right);
    }
    // Bytecode does not tell whether the source negated the value, so only the value is named.
    String name = definition < 0 ? "" : nameOf(definition);
    return operands.isEmpty()
        ? ""
        : (name.isEmpty() ? "the result" : name) + " is " + text.of(operands.get(0));
  }

  /** A branch takes booleans and characters as numbers, but their definitions know the type. */
  private List<Value> typed(List<Value> operands, int branch) {
    return IntStream.of(executions.localsUsedBy(branch))
        .mapToObj(used -> recording.value(used).kind())
        .filter(kind -> kind == Value.Kind.BOOLEAN || kind == Value.Kind.CHARACTER)
        .filter(kind -> operands.stream().allMatch(each -> fits(each, kind)))
        .findFirst()
        .map(kind -> operands.stream().map(each -> Value.of(kind, each.bits())).toList())
        .orElse(operands);
  }

  private static boolean fits(Value number, Value.Kind kind) {
    return number.kind() == Value.Kind.INTEGER
        && number.bits() >= 0
        && number.bits() <= (kind == Value.Kind.BOOLEAN ? 1 : Character.MAX_VALUE);
  }

  private static String relation(Value left, Value right) {
    if (left.kind() == Value.Kind.MASKED || right.kind() == Value.Kind.MASKED) {
      return "compared with";
    }
    return switch (left.kind()) {
      case INTEGER, CHARACTER ->
          left.bits() < right.bits() ? "<" : left.bits() > right.bits() ? ">" : "==";
      case FLOAT, DOUBLE -> {
        double first = number(left);
        double second = number(right);
        yield first < second ? "<" : first > second ? ">" : first == second ? "==" : "!=";
      }
      // Equal strings may be two objects, and it was their identity that the branch tested.
      case STRING, LITERAL -> left.equals(right) ? "compared with" : "!=";
      default -> left.with(null).equals(right.with(null)) ? "==" : "!=";
    };
  }

  private static double number(Value value) {
    return value.kind() == Value.Kind.FLOAT
        ? Float.intBitsToFloat((int) value.bits())
        : Double.longBitsToDouble(value.bits());
  }

  /** What the source calls an instance's value; empty for the result of a computation. */
  public String nameOf(int instance) {
    Operation operation = recording.operation(instance);
    List<Value> operands = recording.operands(instance);
    return switch (operation.kind()) {
      case PARAMETER, ASSIGN ->
          operation.name().isEmpty() && !isHidden(instance)
              ? "<local" + operation.slot() + ">"
              : operation.name();
      case COPY, LENGTH -> {
        int copied = recording.latest(instance, Edge.Kind.LOCAL);
        String name = copied < 0 || copied >= instance ? "" : nameOf(copied);
        yield operation.kind() == Operation.Kind.COPY
            ? name
            : (name.isEmpty() ? "array" : name) + ".length";
      }
      case ARRAY_READ, ARRAY_WRITE ->
          operands.size() < 2
              ? "array element"
              : nameOfOperand(instance, operands.get(0)).orElse("array")
                  + "["
                  + (operands.get(1).kind() == Value.Kind.MASKED ? "?" : operands.get(1))
                  + "]";
      case CALL, LIBRARY_CALL, LIBRARY_STORE ->
          operation.name().isEmpty() ? "" : nameOfCall(instance);
      default -> operation.name();
    };
  }

  /** Before Java 11, a nested class reaches private members through methods like access$100. */
  private String nameOfCall(int call) {
    String name = recording.operation(call).name();
    int returned = name.startsWith("access$") ? recording.latest(call, Edge.Kind.RETURN) : -1;
    int member = returned < 0 ? -1 : recording.latest(returned, Edge.Kind.LOCAL);
    String inner = member < 0 ? "" : nameOf(member);
    return inner.isEmpty() ? name + "()" : inner;
  }

  private Optional<String> nameOfOperand(int instance, Value object) {
    return IntStream.of(executions.localsUsedBy(instance))
        .filter(used -> used < instance && recording.value(used).isSameObject(object))
        .mapToObj(
            used ->
                recording.operation(used).kind().isLibraryCall() && isChained(used)
                    ? nameOfChained(used, object)
                    : nameOf(used))
        .filter(name -> !name.isEmpty())
        .findFirst();
  }

  /** The start of a chain of calls on one builder. A generated chain may be very long. */
  private String nameOfChained(int call, Value object) {
    int at = call;
    while (at >= 0 && recording.operation(at).kind().isLibraryCall() && isChained(at)) {
      int user = at;
      at =
          IntStream.of(executions.localsUsedBy(user))
              .filter(used -> used < user && recording.value(used).isSameObject(object))
              .findFirst()
              .orElse(-1);
    }
    return at < 0 ? "" : nameOf(at);
  }
}
