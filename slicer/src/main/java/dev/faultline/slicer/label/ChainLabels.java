package dev.faultline.slicer.label;

import dev.faultline.slicer.code.Lines;
import gnu.trove.map.hash.TIntIntHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Labels as chains from a failed criterion, of which a union keeps the shorter. A chain that ends
 * in a link without a line is still on its way to the next statement.
 */
public final class ChainLabels extends Labels {
  private static final long POTENTIAL_COST = 1L << 32;

  /** Bounds memory. Past it, a line that was met before continues its own shortest chain. */
  private static final int MAX_LINKS = 1 << 20;

  private final String origin;
  private final List<Link> links = new ArrayList<>();
  private final TIntIntHashMap shortest = new TIntIntHashMap();

  /** {@code origin} names the span in which the pass runs; see {@link Link#origin}. */
  public ChainLabels(String origin) {
    super(true);
    this.origin = origin;
  }

  /** A label for a chain that comes from another pass. */
  public int adopt(Link link) {
    links.add(link);
    return links.size();
  }

  public Link link(int label) {
    return links.get(label - 1);
  }

  /** The end of the shortest chain to each line that was reached. */
  public Map<Integer, Link> shortest() {
    Map<Integer, Link> ends = new HashMap<>();
    for (int line : shortest.keys()) {
      ends.put(line, link(shortest.get(line)));
    }
    return ends;
  }

  @Override
  public int criterion(int number, int line, boolean failed) {
    return failed && line != Lines.NONE
        ? note(new Link(null, line, Dependence.CRITERION, "", origin, 0))
        : 0;
  }

  @Override
  int merge(int first, int second) {
    return link(second).cost < link(first).cost ? second : first;
  }

  @Override
  int follow(int label, Dependence dependence, String detail) {
    if (label == 0 || links.size() > MAX_LINKS) {
      return label;
    }
    // Through generated code several dependences follow each other; the first named one tells most.
    Link last = link(label);
    boolean pending = last.line == Lines.NONE;
    return pending && (last.dependence.isPotential() || detail.isEmpty())
        ? label
        : extend(last, dependence, detail, 0);
  }

  @Override
  public int potential(int label, Dependence dependence, String detail) {
    return label == 0 || links.size() > 2 * MAX_LINKS
        ? label
        : extend(link(label), dependence, detail, POTENTIAL_COST);
  }

  private int extend(Link last, Dependence dependence, String detail, long cost) {
    Link parent = last.line == Lines.NONE ? last.parent : last;
    return adopt(new Link(parent, Lines.NONE, dependence, detail, origin, last.cost + cost));
  }

  @Override
  public int visit(int line, int label) {
    if (label == 0 || line == Lines.NONE || link(label).line == line) {
      return label;
    }
    Link last = link(label);
    int known = shortest.get(line);
    if (known != 0 && links.size() > MAX_LINKS && link(known).cost <= last.cost + 1) {
      return known;
    }
    if (last.line != Lines.NONE) {
      return note(new Link(last, line, Dependence.DATA, "", origin, last.cost + 1));
    }
    Link parent = Objects.requireNonNull(last.parent);
    if (parent.line == line && !last.dependence.isPotential()) {
      return adopt(parent);
    }
    return note(new Link(parent, line, last.dependence, last.detail, origin, last.cost + 1));
  }

  private int note(Link link) {
    int label = adopt(link);
    shortest.put(link.line, union(shortest.get(link.line), label));
    return label;
  }

  @Override
  public boolean covers(int label, int all) {
    return label != 0 && link(label).cost <= POTENTIAL_COST + 1;
  }

  @Override
  public boolean fails(int label) {
    return label != 0 && link(label).cost < POTENTIAL_COST;
  }
}
