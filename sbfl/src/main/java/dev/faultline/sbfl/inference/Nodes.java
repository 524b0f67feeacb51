package dev.faultline.sbfl.inference;

import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.Value;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads a recording's instances as {@link Node}s. Without values it tells fewer links apart. */
record Nodes(Recording recording) {
  private static final Set<Link> COMPUTED_FROM = EnumSet.of(Link.OPERAND, Link.INDEX, Link.STATE);

  Node at(int node) {
    int instance = Node.instanceOf(node);
    boolean start = node == Node.start(instance);
    List<Edge> edges = recording.edges(instance);
    // The callee leads back to the call's start, and so to its receiver and its branch.
    boolean ranCallee =
        !start
            && recording.operation(instance).kind() == Operation.Kind.CALL
            && edges.stream().anyMatch(edge -> isOutcome(edge, instance));
    List<Node.Input> inputs = new ArrayList<>();
    int branch = -1;
    boolean caught = false;
    for (Edge edge : edges) {
      boolean late = isOutcome(edge, instance) || edge.kind() == Edge.Kind.POTENTIAL;
      if (start ? late : ranCallee && !late) {
        continue;
      }
      caught |= edge.kind() == Edge.Kind.EXCEPTION && !late;
      if (edge.kind() == Edge.Kind.CONTROL && branch < 0) {
        branch = edge.on();
      } else {
        inputs.add(new Node.Input(Node.outcome(edge.on()), link(instance, edge)));
      }
    }
    Role role = start ? Role.PLACES : ranCallee ? Role.HANDS_ON : role(instance, inputs, caught);
    int caller = recording.call(recording.frame(instance)).caller();
    if (start || (!ranCallee && (inputs.isEmpty() || hasEffect(instance, role)))) {
      if (branch >= 0) {
        inputs.add(new Node.Input(Node.outcome(branch), control(role)));
      } else if (caller >= 0 && !caught) {
        inputs.add(new Node.Input(Node.start(caller), Link.CALL));
      }
    }
    return new Node(role, inputs);
  }

  /** A statement has many temporary values, and the branch before it should count only once. */
  private boolean hasEffect(int instance, Role role) {
    Operation operation = recording.operation(instance);
    return switch (operation.kind()) {
      case ASSIGN, BRANCH, RETURN, THROW, FIELD_WRITE, ARRAY_WRITE -> true;
      default -> role == Role.CHANGES || operation.threw();
    };
  }

  private static boolean isOutcome(Edge edge, int instance) {
    return edge.kind() == Edge.Kind.RETURN
        || (edge.kind() == Edge.Kind.EXCEPTION && edge.on() > instance);
  }

  private static Link control(Role role) {
    return switch (role) {
      case THROWS, CONSTANT -> Link.CHOICE;
      case GUARDS, DECIDES -> Link.NESTED;
      default -> Link.CONTROL;
    };
  }

  private Link link(int instance, Edge edge) {
    return switch (edge.kind()) {
      case LOCAL -> local(instance, recording.value(edge.on()));
      case HEAP -> heap(instance, edge.on());
      case RETURN ->
          recording.operation(instance).kind() == Operation.Kind.CALL ? Link.COPY : Link.OPERAND;
      case EXCEPTION -> Link.COPY;
      case CONTROL -> Link.CONTROL;
      case POTENTIAL -> Link.POTENTIAL;
    };
  }

  private Link local(int instance, Value used) {
    Operation operation = recording.operation(instance);
    Value own = recording.value(instance);
    if (operation.threw() && operation.kind() != Operation.Kind.THROW) {
      return operation.kind() == Operation.Kind.CALL && !isNull(used)
          ? Link.REFERENCE
          : Link.OPERAND;
    }
    return switch (operation.kind()) {
      case PARAMETER, COPY, RETURN, THROW -> Link.COPY;
      // An increment is an assignment too.
      case ASSIGN ->
          own.isKnown() && used.isKnown() && !own.couldBe(used) ? Link.OPERAND : Link.COPY;
      case FIELD_READ, CALL -> Link.REFERENCE;
      case ARRAY_READ -> used.isObject() ? Link.REFERENCE : Link.INDEX;
      case FIELD_WRITE, ARRAY_WRITE ->
          own.couldBe(used) ? Link.COPY : used.isObject() ? Link.REFERENCE : Link.OPERAND;
      // What a container holds comes by the edges to its writers.
      case LIBRARY_CALL, LIBRARY_STORE ->
          used.contents() != null
                  || recording.operands(instance).stream().limit(1).anyMatch(used::isSameObject)
              ? Link.REFERENCE
              : Link.OPERAND;
      case BRANCH, COMPARE -> Link.CONDITION;
      case COMPUTE, LENGTH -> Link.OPERAND;
    };
  }

  private static boolean isNull(Value value) {
    return value.kind() == Value.Kind.NULL;
  }

  private Link heap(int instance, int writer) {
    Operation.Kind kind = recording.operation(instance).kind();
    Value own = recording.value(instance);
    if (!kind.isCall()) {
      return !recording.operation(writer).kind().isLibraryCall()
          ? Link.COPY
          : kind == Operation.Kind.ARRAY_READ ? Link.STATE : Link.ASIDE;
    }
    List<Value> changed = recording.operands(instance);
    if (!changed.isEmpty()
        && (kind == Operation.Kind.LIBRARY_STORE
            || !own.isKnown()
            || own.isSameObject(changed.get(0)))) {
      return Link.ASIDE;
    }
    // Numbers are often equal by chance.
    return !own.kind().isPrimitive() && own.couldBe(recording.storedBy(writer))
        ? Link.COPY
        : Link.STATE;
  }

  private Role role(int instance, List<Node.Input> inputs, boolean caught) {
    Operation operation = recording.operation(instance);
    Operation.Kind kind = operation.kind();
    if (kind == Operation.Kind.BRANCH || kind == Operation.Kind.COMPARE) {
      return operation.skipped() >= 0 ? Role.GUARDS : Role.DECIDES;
    }
    if (kind.isLibraryCall()) {
      return recording.operands(instance).isEmpty() ? Role.COMPUTES : Role.CHANGES;
    }
    if (kind == Operation.Kind.THROW || operation.threw()) {
      return kind == Operation.Kind.THROW ? Role.THROWS : Role.COMPUTES;
    }
    if (inputs.stream().anyMatch(input -> input.link() == Link.COPY)) {
      return switch (kind) {
        case PARAMETER, FIELD_WRITE, ARRAY_WRITE -> Role.PLACES;
        default -> caught ? Role.THROWS : Role.HANDS_ON;
      };
    }
    if (inputs.stream().anyMatch(input -> COMPUTED_FROM.contains(input.link()))) {
      return Role.COMPUTES;
    }
    return kind == Operation.Kind.COMPUTE ? Role.PLACES : Role.CONSTANT;
  }
}
