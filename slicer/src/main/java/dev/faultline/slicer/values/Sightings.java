package dev.faultline.slicer.values;

import dev.faultline.slicer.crosstest.SpanBorder;
import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.Phase;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.label.FlowLabels;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Watchpoint;
import dev.faultline.trace.Watchpoint.Secrecy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/** Which instance each link in a failed test's chains is, and whether its value may be shown. */
public final class Sightings {
  /** In each span, the links nearest to the failure. */
  private static final int MAX_LINKS = 1000;

  private final IdentityHashMap<ChainLink, Sighting> byLink = new IdentityHashMap<>();
  private final SecretSources secrets = new SecretSources();
  private boolean followedSecrets;
  private BitSet fromSecrets = new BitSet();
  private BitSet fromEarlierSpans = new BitSet();

  /** The cost of the shortest chain to a secret in an earlier span. */
  private long inheritedSecret = Long.MAX_VALUE;

  /** To be called after each pass for chains, while its span is at hand. */
  public void add(BackwardPass pass, ChainLabels labels, StaticFacts facts) {
    List<ChainLink> ends = new ArrayList<>(labels.shortest().values());
    new SpanBorder(pass).forEachLiveIn((cell, label) -> ends.add(labels.link(label)));
    List<ChainLink> own = new ArrayList<>();
    for (ChainLink end : ends) {
      for (ChainLink link = end;
          link != null && byLink.putIfAbsent(link, Sighting.NONE) == null;
          link = link.parent) {
        if (link.instance != Labels.NO_INSTANCE) {
          own.add(link);
        }
      }
    }
    Execution execution = pass.state.execution;
    if (pass.state.phase != Phase.TEST) {
      for (ChainLink link : own) {
        if (secrets.isName(link.detail)
            || secrets.hasSource(
                SpanSightings.methodOf(execution, facts.methods(), link.instance), link.line)) {
          inheritedSecret = Math.min(inheritedSecret, link.cost);
        }
      }
      // These can lead into most earlier tests, each of which would have to run again.
      own.removeIf(link -> ChainLabels.isPotential(link.cost));
    }
    if (own.isEmpty()) {
      return;
    }
    own.sort(Comparator.comparingLong(link -> link.cost));
    List<ChainLink> nearest = own.subList(0, Math.min(own.size(), MAX_LINKS));
    SpanSightings span = new SpanSightings(execution, facts.methods(), secrets, nearest);
    nearest.forEach(link -> byLink.put(link, span.of(link)));
  }

  /** Finds the lines that secrets flow to. Until this has been done, no link has a watchpoint. */
  public void followSecrets(Execution execution, StaticFacts facts, CriteriaScope scope) {
    FlowLabels flow =
        new FlowLabels(
            secrets::isName,
            instance -> {
              MappedMethod method = SpanSightings.methodOf(execution, facts.methods(), instance);
              Statement statement = SpanSightings.statementOf(method, instance);
              return statement != null && secrets.isSource(method.code, statement);
            });
    BackwardPass pass = new BackwardPass(execution, facts, flow, scope);
    pass.run();
    BitSet liveIn = new BitSet();
    new SpanBorder(pass).forEachLiveIn((cell, label) -> liveIn.set(label));
    fromSecrets = flow.linesReachedFrom(flow.sources());
    fromEarlierSpans = flow.linesReachedFrom(liveIn);
    followedSecrets = true;
  }

  /** Once all spans are in. If an earlier one had a secret, all that comes from them is hidden. */
  public Sighting of(ChainLink link) {
    Sighting found = byLink.getOrDefault(link, Sighting.NONE);
    Watchpoint at = found.watchpoint();
    if (at == null || !followedSecrets) {
      return new Sighting(found.call(), found.iteration(), null);
    }
    // What flows into a step of the slice is in the slice too.
    boolean inheritsSecret =
        inheritedSecret != Long.MAX_VALUE
            && (ChainLabels.isPotential(link.cost) || !ChainLabels.isPotential(inheritedSecret));
    boolean derived =
        link.origin.isEmpty()
            ? fromSecrets.get(link.line) || (inheritsSecret && fromEarlierSpans.get(link.line))
            : inheritsSecret;
    return derived && at.secrecy == Secrecy.NONE
        ? new Sighting(
            found.call(),
            found.iteration(),
            new Watchpoint(at.place, at.test, at.execution, at.executions, Secrecy.DERIVED))
        : found;
  }
}
