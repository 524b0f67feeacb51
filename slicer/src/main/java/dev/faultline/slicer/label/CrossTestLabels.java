package dev.faultline.slicer.label;

import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Labels as interned sets of later tests' criteria, for the passes over earlier spans. Lines add up
 * over passes.
 */
public final class CrossTestLabels extends Labels {
  private static final int CACHE_BITS = 14;

  /** Bounds memory. Past it, a new union stands for all who read anything of the span. */
  private static final long MAX_WORDS = 1L << 24;

  private final List<LaterCriteria> sets = new ArrayList<>();
  private final Map<LaterCriteria, Integer> ids = new HashMap<>();
  private int[] weakened = new int[64];
  private final LaterCriteria failed;

  /** By label, one more than the label of its failed criteria; 0 until that is known. */
  private int[] failures = new int[64];

  /** The same for those that have it among the relevant. */
  private int[] relevantFailures = new int[64];

  private long words;
  private LaterCriteria everyone = LaterCriteria.NONE;

  /** Recent pairs of labels with their union, and recent visits as pairs of a line and a label. */
  private final int[] unions = new int[3 << CACHE_BITS];

  private final int[] visits = new int[2 << CACHE_BITS];
  private LaterCriteria.@Nullable Builder[] lines = new LaterCriteria.Builder[0];

  public CrossTestLabels(LaterCriteria failed) {
    super(false);
    this.failed = failed;
    sets.add(LaterCriteria.NONE);
  }

  /** Starts the next pass. Labels stay valid until they take much memory. */
  public void nextPass() {
    everyone = LaterCriteria.NONE;
    if (words > MAX_WORDS / 8) {
      sets.subList(1, sets.size()).clear();
      ids.clear();
      Arrays.fill(weakened, 0);
      Arrays.fill(failures, 0);
      Arrays.fill(relevantFailures, 0);
      Arrays.fill(unions, 0);
      Arrays.fill(visits, 0);
      words = 0;
    }
  }

  /** The label of those who read a cell at the end of the span. */
  public int labelOf(LaterCriteria criteria) {
    everyone = everyone.union(criteria);
    return intern(criteria);
  }

  public LaterCriteria criteriaOf(int label) {
    return sets.get(label);
  }

  /** The criteria of each line that any pass visited. */
  public TIntObjectHashMap<LaterCriteria> byLine() {
    TIntObjectHashMap<LaterCriteria> byLine = new TIntObjectHashMap<>();
    for (int line = 0; line < lines.length; line++) {
      if (lines[line] != null) {
        byLine.put(line, lines[line].build());
      }
    }
    return byLine;
  }

  private int intern(LaterCriteria criteria) {
    Integer known = ids.putIfAbsent(criteria, sets.size());
    if (known != null) {
      return known;
    }
    sets.add(criteria);
    words += criteria.words() + 12;
    if (sets.size() > weakened.length) {
      weakened = Arrays.copyOf(weakened, 2 * sets.size());
      failures = Arrays.copyOf(failures, weakened.length);
      relevantFailures = Arrays.copyOf(relevantFailures, weakened.length);
    }
    return sets.size() - 1;
  }

  private static int slot(int first, int second) {
    return (first * 0x9e3779b9 + second) * 0x85ebca6b >>> (Integer.SIZE - CACHE_BITS);
  }

  @Override
  int merge(int first, int second) {
    int low = first < second ? first : second;
    int high = first ^ second ^ low;
    int at = 3 * slot(low, high);
    if (unions[at] != low || unions[at + 1] != high) {
      LaterCriteria both = sets.get(high).union(sets.get(low));
      if (words > MAX_WORDS && !ids.containsKey(both)) {
        // It depends on the pass, so it is not cached, and the memory is freed before the next.
        return intern(everyone);
      }
      unions[at] = low;
      unions[at + 1] = high;
      unions[at + 2] = intern(both);
    }
    return unions[at + 2];
  }

  @Override
  public int potential(int label, DependenceKind dependence, String detail) {
    if (label != 0 && weakened[label] == 0) {
      int weak = intern(sets.get(label).weakened());
      weakened[label] = weak;
    }
    return weakened[label];
  }

  @Override
  public int visit(int line, long instance, int label) {
    int at = 2 * slot(line, label);
    if (line >= 0 && label != 0 && (visits[at] != line || visits[at + 1] != label)) {
      visits[at] = line;
      visits[at + 1] = label;
      if (line >= lines.length) {
        lines = Arrays.copyOf(lines, 2 * line + 64);
      }
      if (lines[line] == null) {
        lines[line] = new LaterCriteria.Builder();
      }
      lines[line].add(sets.get(label));
    }
    return label;
  }

  @Override
  public boolean covers(int label, int all) {
    return false;
  }

  @Override
  public int criterion(int number, int line, boolean failed) {
    throw new UnsupportedOperationException("an earlier span's own criteria are not followed");
  }

  @Override
  public boolean fails(int label) {
    return false;
  }

  @Override
  public int ofFailures(int label) {
    if (label != 0 && failures[label] == 0) {
      LaterCriteria both = sets.get(label).intersection(failed).inSlice();
      int part = both.isEmpty() ? 0 : intern(both);
      failures[label] = part + 1;
    }
    return label == 0 ? 0 : failures[label] - 1;
  }

  @Override
  public int relevantToFailures(int label) {
    if (label != 0 && relevantFailures[label] == 0) {
      LaterCriteria both = sets.get(label).intersection(failed);
      int part = both.isEmpty() ? 0 : intern(both);
      relevantFailures[label] = part + 1;
    }
    return label == 0 ? 0 : relevantFailures[label] - 1;
  }
}
