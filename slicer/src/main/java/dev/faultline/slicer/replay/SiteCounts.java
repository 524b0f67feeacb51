package dev.faultline.slicer.replay;

import dev.faultline.trace.Decoder;
import dev.faultline.trace.TraceException;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntIntHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;

/** How often each counted site ran. Reused from span to span, since few sites run in each. */
public final class SiteCounts {
  private long[] counts = new long[0];
  private final TIntArrayList sites = new TIntArrayList();

  void reset(int siteBound) {
    for (int i = 0; i < sites.size(); i++) {
      counts[sites.getQuick(i)] = 0;
    }
    sites.resetQuick();
    if (counts.length < siteBound) {
      counts = Arrays.copyOf(counts, siteBound);
    }
  }

  void add(int site) {
    if (counts[site]++ == 0) {
      sites.add(site);
    }
  }

  void addAll(List<byte[]> chunks) throws TraceException {
    for (byte[] chunk : chunks) {
      Decoder in = new Decoder(chunk);
      while (in.hasMore()) {
        int site = in.below(counts.length);
        long count = Math.max(1, in.number());
        add(site);
        counts[site] += count - 1;
      }
    }
  }

  void merge(SiteCounts other, LongBinaryOperator both) {
    for (int site : other.sites()) {
      long merged = both.applyAsLong(counts[site], other.counts[site]);
      add(site);
      counts[site] = merged;
    }
  }

  /** The sites that ran, in no order. */
  public int[] sites() {
    return sites.toArray();
  }

  public long count(int site) {
    return site < counts.length ? counts[site] : 0;
  }

  /** The lines that ran. A line counts as often as its busiest segment. */
  public TIntIntHashMap lines(LoadedCode loaded) {
    TIntIntHashMap lines = new TIntIntHashMap(2 * sites.size());
    for (int i = 0; i < sites.size(); i++) {
      int site = sites.getQuick(i);
      int count = (int) Math.min(counts[site], Integer.MAX_VALUE);
      for (int line : loaded.site(site).lines) {
        if (lines.get(line) < count) {
          lines.put(line, count);
        }
      }
    }
    return lines;
  }

  /**
   * The sites that ran more often than the other counts say, with the uncounted ones after them.
   */
  List<ResolvedSite> sitesBeyond(SiteCounts other, LoadedCode loaded) {
    return Arrays.stream(sites())
        .filter(id -> count(id) > other.count(id))
        .sorted()
        .mapToObj(loaded::restOfLine)
        .flatMap(List::stream)
        .toList();
  }

  /** The lines, ascending, of the sites that ran more often than the other counts say. */
  int[] linesBeyond(SiteCounts other, LoadedCode loaded) {
    return Arrays.stream(sites())
        .filter(site -> count(site) > other.count(site))
        .flatMap(site -> Arrays.stream(loaded.site(site).lines))
        .distinct()
        .sorted()
        .toArray();
  }
}
