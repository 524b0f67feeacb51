package dev.faultline.slicer.label;

import dev.faultline.spectra.Step.Dependence;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Labels as interned sets of later tests' criteria, for the passes over earlier spans. Lines add up
 * over passes.
 */
public final class CrossTestLabels extends Labels {
  private static final int CACHE_BITS = 14;

  private final SetTable<LaterCriteria> sets = new SetTable<>(CACHE_BITS, LaterCriteria::words);
  private int[] weakened = new int[64];
  private final LaterCriteria failed;

  /** By label, one more than the label of its failed criteria; 0 until that is known. */
  private int[] failures = new int[64];

  /** The same for those that have it among the relevant. */
  private int[] relevantFailures = new int[64];

  private LaterCriteria everyone = LaterCriteria.NONE;

  /** Recent visits, as pairs of a line and a label. */
  private final int[] visits = new int[2 << CACHE_BITS];

  private LaterCriteria.@Nullable Builder[] lines = new LaterCriteria.Builder[0];

  public CrossTestLabels(LaterCriteria failed) {
    super(Form.SET);
    this.failed = failed;
    sets.intern(LaterCriteria.NONE);
  }

  /** Starts the next pass. Labels stay valid until they take much memory. */
  public void nextPass() {
    everyone = LaterCriteria.NONE;
    if (sets.isLarge()) {
      sets.clear();
      sets.intern(LaterCriteria.NONE);
      Arrays.fill(weakened, 0);
      Arrays.fill(failures, 0);
      Arrays.fill(relevantFailures, 0);
      Arrays.fill(visits, 0);
      IntStream.range(0, lines.length).forEach(this::forgetVisit);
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
    int label = sets.intern(criteria);
    if (label == weakened.length) {
      weakened = Arrays.copyOf(weakened, 2 * label);
      failures = Arrays.copyOf(failures, weakened.length);
      relevantFailures = Arrays.copyOf(relevantFailures, weakened.length);
    }
    return label;
  }

  @Override
  int merge(int first, int second) {
    int known = sets.cachedUnion(first, second);
    if (known != 0) {
      return known;
    }
    LaterCriteria both = sets.get(Math.max(first, second)).union(sets.get(Math.min(first, second)));
    // Without room, it stands for all who read anything of this span, so it must not be cached.
    return sets.hasRoomFor(both) ? sets.cacheUnion(first, second, intern(both)) : intern(everyone);
  }

  @Override
  public int potential(int label, Dependence dependence, String detail) {
    if (label != 0 && weakened[label] == 0) {
      int weak = intern(sets.get(label).weakened());
      weakened[label] = weak;
    }
    return weakened[label];
  }

  @Override
  int addInstance(int line, long instance, int label) {
    int at = 2 * sets.slot(line, label);
    if (line >= 0 && (visits[at] != line || visits[at + 1] != label)) {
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
