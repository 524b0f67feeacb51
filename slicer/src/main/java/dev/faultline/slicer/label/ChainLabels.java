package dev.faultline.slicer.label;

import dev.faultline.slicer.program.Lines;
import dev.faultline.spectra.Step.Dependence;
import gnu.trove.map.hash.TIntIntHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;

/**
 * Labels as chains from a failed criterion, of which a union keeps the shorter. A chain that ends
 * in a link without a line is still on its way to the next statement.
 */
public final class ChainLabels extends Labels {
  private static final long POTENTIAL_COST = 1L << 32;

  /** Bounds memory. Past it, a line that was met before continues its own shortest chain. */
  private static final int MAX_LINKS = 1 << 20;

  private final int span;
  private final String origin;
  private final IntPredicate checks;
  private final List<ChainLink> links = new ArrayList<>();
  private final TIntIntHashMap shortest = new TIntIntHashMap();

  /**
   * Makes the labels for a pass over the span with this id.
   *
   * @param origin see {@link ChainLink#origin}
   * @param checks the lines of the failed criteria from which chains start
   */
  public ChainLabels(int span, String origin, IntPredicate checks) {
    super(Form.PATH);
    this.span = span;
    this.origin = origin;
    this.checks = checks;
  }

  /** A label for a chain that comes from another pass. */
  public int adopt(ChainLink link) {
    links.add(link);
    return links.size();
  }

  public ChainLink link(int label) {
    return links.get(label - 1);
  }

  /** The end of the shortest chain to each line that was reached. */
  public Map<Integer, ChainLink> shortest() {
    Map<Integer, ChainLink> ends = new HashMap<>();
    for (int line : shortest.keys()) {
      ends.put(line, link(shortest.get(line)));
    }
    return ends;
  }

  @Override
  public int criterion(int number, int line, boolean failed) {
    return failed && line != Lines.NONE && checks.test(line)
        ? note(new ChainLink(null, line, NO_INSTANCE, span, Dependence.CRITERION, "", origin, 0))
        : 0;
  }

  @Override
  int merge(int first, int second) {
    long order = link(second).cost - link(first).cost;
    // A line that makes an exception and throws it is better explained by the throw.
    boolean thrown =
        link(second).dependence == Dependence.EXCEPTION
            && link(first).dependence == Dependence.DATA;
    return order < 0 || (order == 0 && thrown) ? second : first;
  }

  @Override
  int follow(int label, Dependence dependence, String detail) {
    if (label == 0 || links.size() > MAX_LINKS) {
      return label;
    }
    // Through generated code several dependences follow each other; the first named one tells most.
    ChainLink last = link(label);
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

  private int extend(ChainLink last, Dependence dependence, String detail, long cost) {
    ChainLink parent = last.line == Lines.NONE ? last.parent : last;
    return adopt(
        new ChainLink(
            parent, Lines.NONE, NO_INSTANCE, span, dependence, detail, origin, last.cost + cost));
  }

  @Override
  int addInstance(int line, long instance, int label) {
    if (line == Lines.NONE || link(label).line == line) {
      return label;
    }
    ChainLink last = link(label);
    int known = shortest.get(line);
    if (known != 0 && links.size() > MAX_LINKS && link(known).cost <= last.cost + 1) {
      return known;
    }
    if (last.line != Lines.NONE) {
      return note(
          new ChainLink(last, line, instance, span, Dependence.DATA, "", origin, last.cost + 1));
    }
    ChainLink parent = Objects.requireNonNull(last.parent);
    if (parent.line == line && !last.dependence.isPotential()) {
      return adopt(parent);
    }
    return note(
        new ChainLink(
            parent, line, instance, span, last.dependence, last.detail, origin, last.cost + 1));
  }

  private int note(ChainLink link) {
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

  @Override
  public int ofFailures(int label) {
    return fails(label) ? label : 0;
  }

  @Override
  public int relevantToFailures(int label) {
    return label;
  }
}
