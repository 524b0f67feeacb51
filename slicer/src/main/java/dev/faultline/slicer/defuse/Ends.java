package dev.faultline.slicer.defuse;

import dev.faultline.slicer.program.Field;
import java.util.HashMap;
import java.util.Map;

/** Makes each variable and each end once, for all the JVMs and builds of a run. Thread-safe. */
final class Ends {
  private final Map<String, StateVariable> variables = new HashMap<>();
  private final Map<StateVariable, Map<Integer, End>> ends = new HashMap<>();
  private int count;

  synchronized End own(Field field, int line, boolean write) {
    return end(variable(field), line, write);
  }

  /** An access to a field or a cell of what the holder refers to. */
  synchronized End behind(Field holder, String name, int line, boolean write) {
    StateVariable own = variable(holder);
    return end(
        variables.computeIfAbsent(
            holder.owner() + '.' + holder.name() + '.' + name,
            unseen -> new StateVariable(own, name)),
        line,
        write);
  }

  private StateVariable variable(Field field) {
    return variables.computeIfAbsent(
        field.owner() + '.' + field.name(), unseen -> new StateVariable(null, field.name()));
  }

  private End end(StateVariable variable, int line, boolean write) {
    return ends.computeIfAbsent(variable, unseen -> new HashMap<>())
        .computeIfAbsent(
            2 * line + (write ? 1 : 0), unseen -> new End(++count, variable, line, write));
  }
}
