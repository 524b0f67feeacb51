package dev.faultline.benchmarks.influence;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call on new operands. Places are named 0 for the receiver, 1 and up, and "result". */
@SuppressWarnings("PatternMatchingInstanceof") // Java 8.
final class Call {
  static final String RESULT = "result";

  final List<Operand> operands = new ArrayList<>();
  final Map<String, String> seen = new LinkedHashMap<>();
  @Nullable Throwable thrown;

  private final Target target;
  private @Nullable Object result;

  /** The same seed gives equal operands. */
  Call(Target target, Arguments arguments, long seed) throws Exception {
    this.target = target;
    Random random = new Random(seed);
    Operand receiver = new Operand();
    receiver.value = target.receiver == null ? null : target.receiver.make(receiver);
    operands.add(receiver);
    for (Class<?> type : target.executable.getParameterTypes()) {
      Operand argument = new Operand();
      argument.value = arguments.make(type, argument, random);
      if (type == String.class && target.type.isEnum() && random.nextBoolean()) {
        argument.value = ((Enum<?>) target.type.getEnumConstants()[0]).name();
      }
      operands.add(argument);
    }
  }

  void run() throws ReflectiveOperationException {
    try {
      result = target.call(operands);
    } catch (InvocationTargetException e) {
      thrown = e.getCause();
    } catch (IllegalArgumentException e) {
      thrown = e;
    }
  }

  /** Changes the state of a place, or with "held" before it, of what that holds. */
  boolean change(String place) {
    if (place.equals(RESULT)) {
      return isNew(result) && States.change(result);
    }
    if (!place.startsWith("held ")) {
      return States.change(at(place));
    }
    boolean changed = false;
    for (Object each : operands.get(Integer.parseInt(place.substring(5))).held) {
      changed |= States.change(each);
    }
    return changed;
  }

  /** A result that is an operand, or is held by one, has a history of its own. */
  @SuppressWarnings("ReferenceEquality")
  private boolean isNew(@Nullable Object object) {
    for (Operand operand : operands) {
      if (operand.value == object
          || Stream.concat(operand.held.stream(), operand.returned.stream())
              .anyMatch(each -> each == object)) {
        return false;
      }
    }
    return true;
  }

  void seeSettings() {
    for (Setting setting : Setting.values()) {
      seen.put(setting.label(), setting.see());
    }
  }

  Call seeResult() {
    for (int i = 0; i < operands.size(); i++) {
      seen.put("callbacks", seen.getOrDefault("callbacks", "") + operands.get(i).passed);
    }
    String known = result instanceof Element ? ((Element) result).name() : "an operand";
    seen.put(RESULT, isNew(result) || result instanceof String ? States.see(result) : known);
    return this;
  }

  Call seeOperands() {
    for (int i = 0; i < operands.size(); i++) {
      seen.put(Integer.toString(i), operands.get(i).see());
    }
    return this;
  }

  /** Null for a place that is no object. */
  @Nullable Object at(String place) {
    String last = place.substring(place.lastIndexOf(' ') + 1);
    if (last.equals(RESULT)) {
      return result;
    }
    return Character.isDigit(last.charAt(0)) ? operands.get(Integer.parseInt(last)).value : null;
  }
}
