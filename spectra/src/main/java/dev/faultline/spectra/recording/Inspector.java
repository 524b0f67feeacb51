package dev.faultline.spectra.recording;

import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The queries on one recording. Each index is built when first needed. Not thread-safe. */
public final class Inspector {
  public final Recording recording;
  public final Frames frames;
  public final LineExecutions executions;
  public final Provenance provenance;
  public final ObjectStates objects;
  public final Accesses accesses;
  public final Occurrences occurrences;
  private @Nullable Guards guards;
  private @Nullable BitSet sliced;
  private final Map<Skipped, int[]> nearestGuards = new HashMap<>();

  private record Skipped(List<Integer> regions, int limit) {}

  public Inspector(Recording recording) {
    this.recording = recording;
    this.frames = new Frames(recording);
    this.executions = new LineExecutions(recording, frames);
    this.provenance = new Provenance(recording, executions);
    this.objects = new ObjectStates(recording, frames, executions, provenance);
    this.accesses = new Accesses(recording, executions, objects, provenance);
    this.occurrences = new Occurrences(recording, frames);
  }

  public Location location(int execution) {
    return recording.operation(execution).location();
  }

  /** The executions of a line, in order. */
  public int[] executionsOf(Location line) {
    return instancesOf(operation -> operation.location().equals(line))
        .filter(instance -> executions.of(instance) == instance)
        .toArray();
  }

  /** The instances of some operations, in order. */
  public IntStream instancesOf(Predicate<Operation> wanted) {
    List<Operation> operations = recording.tables().operations();
    BitSet chosen = new BitSet();
    IntStream.range(0, operations.size())
        .filter(index -> wanted.test(operations.get(index)))
        .forEach(chosen::set);
    return IntStream.range(0, recording.size())
        .filter(at -> chosen.get(recording.operationIndex(at)));
  }

  /** The executions that turned away from a line, the nearest first; see {@link Guards#forEach}. */
  public int[] guardsOf(Location line, int limit) {
    if (guards == null) {
      guards = new Guards(recording);
    }
    Guards all = guards;
    return nearestGuards.computeIfAbsent(
        new Skipped(all.regionsOf(line), limit),
        key -> {
          Set<Integer> found = new LinkedHashSet<>();
          all.forEach(
              line,
              instance -> {
                if (executions.of(instance) >= 0) {
                  found.add(executions.of(instance));
                }
                return found.size() < limit;
              });
          return found.stream().mapToInt(Integer::intValue).toArray();
        });
  }

  /** Whether the failure depends on any instance of an execution. */
  public boolean isInSlice(int execution) {
    if (sliced == null) {
      sliced = new BitSet();
      recording.slice().stream().map(executions::of).filter(at -> at >= 0).forEach(sliced::set);
    }
    return sliced.get(execution);
  }

  /** What the branches of an execution tested, in order. */
  public List<String> tested(int execution, ValueText text) {
    return IntStream.of(executions.instances(execution))
        .mapToObj(instance -> accesses.tested(instance, text))
        .filter(words -> !words.isEmpty())
        .toList();
  }

  /** The variables in scope when an instance started. Without their names, all that were set. */
  public List<Access> variables(int instance) {
    int frame = recording.frame(instance);
    Map<Integer, Integer> definitions = new TreeMap<>();
    for (int at = frames.first(frame); at >= 0 && at < instance; at = frames.next(at)) {
      Operation operation = recording.operation(at);
      if (operation.setsVariable()) {
        definitions.put(operation.slot(), at);
      }
    }
    List<RecordedMethod.Variable> named = recording.method(frame).variables();
    if (named.isEmpty()) {
      return definitions.values().stream().map(at -> accesses.variable(at, instance)).toList();
    }
    int instruction = recording.operation(instance).instruction();
    return named.stream()
        .filter(each -> each.start() <= instruction && instruction < each.end())
        .sorted(Comparator.comparing(RecordedMethod.Variable::slot))
        .map(each -> variable(each.name(), definitions.get(each.slot()), instance))
        .toList();
  }

  /** All that has a name at an execution. Of equal names, the first is what the source means. */
  public List<Access> scope(int execution) {
    List<Access> variables = variables(execution);
    List<Access> scope = new ArrayList<>(variables);
    variables.stream()
        .filter(each -> each.name().equals("this"))
        .forEach(self -> scope.addAll(objects.members(self.value(), execution)));
    scope.addAll(accesses.read(execution));
    scope.addAll(accesses.written(execution));
    return scope;
  }

  private Access variable(String name, @Nullable Integer definition, int time) {
    if (definition == null) {
      return new Access(name, Value.NONE, -1);
    }
    Access found = accesses.variable(definition, time);
    return new Access(name, found.value(), found.from(), definition);
  }
}
