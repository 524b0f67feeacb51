package dev.faultline.slicer.effects;

import dev.faultline.slicer.program.MethodCode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The calls that code could make, directly or not. Only tests that verify mocks ask, so they are no
 * part of the summaries. Not thread-safe.
 */
final class ReachedCalls {
  private final Function<MethodCode, EffectSummary> summaries;

  /** A number for each call, by the type that it names and then by the method's name. */
  private final Map<String, Map<String, Integer>> numbers = new HashMap<>();

  private final Map<EffectSummary, BitSet> reached = new HashMap<>();
  private int count;

  ReachedCalls(Function<MethodCode, EffectSummary> summaries) {
    this.summaries = summaries;
  }

  /** The names of the methods that could be called on some types. */
  List<String> on(Set<String> types, EffectSummary root) {
    BitSet calls = of(root);
    return types.stream()
        .flatMap(type -> numbers.getOrDefault(type, Map.of()).entrySet().stream())
        .filter(call -> calls.get(call.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private BitSet of(EffectSummary root) {
    List<EffectSummary> fresh = new ArrayList<>();
    BitSet calls = start(root, fresh);
    List<List<BitSet>> callees = new ArrayList<>();
    for (int i = 0; i < fresh.size(); i++) {
      List<BitSet> own = new ArrayList<>();
      fresh
          .get(i)
          .callees
          .forEach(callee -> own.add(start(summaries.apply(callee.method()), fresh)));
      callees.add(own);
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = fresh.size() - 1; i >= 0; i--) {
        BitSet caller = Objects.requireNonNull(reached.get(fresh.get(i)));
        int before = caller.cardinality();
        callees.get(i).forEach(caller::or);
        changed |= caller.cardinality() != before;
      }
    }
    return calls;
  }

  /** A summary that is new joins {@code fresh}, and starts with the calls of its own statements. */
  private BitSet start(EffectSummary summary, List<EffectSummary> fresh) {
    BitSet calls = reached.get(summary);
    if (calls == null) {
      calls = new BitSet();
      for (MethodInsnNode call : summary.calls) {
        calls.set(
            numbers
                .computeIfAbsent(call.owner, owner -> new HashMap<>())
                .computeIfAbsent(call.name, name -> count++));
      }
      reached.put(summary, calls);
      fresh.add(summary);
    }
    return calls;
  }
}
