package dev.faultline.slicer.defuse;

import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.LoadedCode;
import gnu.trove.map.hash.TLongIntHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the pairs of a write and a read that spans run. Thread-safe, provided that each JVM's
 * spans come one after another and in order, since a test may read what a fixture wrote.
 */
public final class PairLog {
  /** The numbers of the pairs that a span ran for its test, and for none. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Seen(int[] inTest, int[] outside) {}

  private record Jvm(Watches watches, Map<Cell, SpanPass.Lasting> lasting) {}

  private final Ends ends = new Ends();
  private final Map<LoadedCode, Jvm> jvms = new ConcurrentHashMap<>();
  private final TLongIntHashMap numbers = new TLongIntHashMap(1024, 0.5f, 0, -1);
  private final BitSet endsRun = new BitSet();

  public Seen observe(Execution execution) {
    Jvm jvm =
        jvms.computeIfAbsent(
            execution.loaded, loaded -> new Jvm(new Watches(loaded, ends), new HashMap<>()));
    SpanPass pass = new SpanPass(execution, jvm.watches(), jvm.lasting());
    pass.run();
    synchronized (this) {
      endsRun.or(pass.endsRun);
      return new Seen(number(pass.inTest.toArray()), number(pass.outside.toArray()));
    }
  }

  /** Every pair that the code has, in no order. */
  public List<Pair> pairsIn(CodeBase code) {
    return PairFinder.pairs(new Accesses(code, ends));
  }

  public synchronized boolean ran(End end) {
    return endsRun.get(end.id);
  }

  /**
   * For each number, the index of its pair; -1 if it is none of these. A read of an object that an
   * earlier test made has lost its write, unless only one ever ran, and that in a constructor.
   */
  public synchronized int[] indices(List<Pair> pairs) {
    Map<StateVariable, Set<End>> writesRun = new HashMap<>();
    for (Pair pair : pairs) {
      if (ran(pair.write())) {
        writesRun
            .computeIfAbsent(pair.write().variable, unseen -> new HashSet<>())
            .add(pair.write());
      }
    }
    int[] indices = new int[numbers.size()];
    Arrays.fill(indices, -1);
    for (int i = 0; i < pairs.size(); i++) {
      Pair pair = pairs.get(i);
      put(indices, Pair.key(pair.write().id, pair.read().id), i);
      if (pair.writer().isConstructor()
          && Set.of(pair.write()).equals(writesRun.get(pair.write().variable))) {
        put(indices, Pair.key(SpanPass.UNKNOWN, pair.read().id), i);
      }
    }
    return indices;
  }

  private void put(int[] indices, long key, int index) {
    if (numbers.containsKey(key)) {
      indices[numbers.get(key)] = index;
    }
  }

  private int[] number(long[] keys) {
    int[] numbered = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      int known = numbers.putIfAbsent(keys[i], numbers.size());
      numbered[i] = known >= 0 ? known : numbers.size() - 1;
    }
    return numbered;
  }
}
