package dev.faultline.slicer.criteria;

import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.spectra.Criterion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The criteria that a pass has met, each with its label. */
public final class Criteria {
  /** Further criteria that held are merged into one. */
  private static final int MAX_CRITERIA = 2048;

  public final AssertionCriteria assertions;
  public final ExceptionCriteria exceptions;
  public final MissingEvents missing;
  public final Verifications verifications;

  final CriteriaScope scope;

  private final Labels labels;
  private final List<SlicingCriterion> found = new ArrayList<>();
  private final Map<Key, Integer> known = new HashMap<>();
  private int later;
  private int overflow;

  /**
   * What makes two instances one criterion. Loops look it up millions of times, and the methods
   * that a record generates are slow until they are compiled.
   */
  private record Key(
      SlicingCriterion criterion, @Nullable Statement outer, @Nullable Statement own) {
    @Override
    public int hashCode() {
      return 31 * criterion.line() + (own == null ? 0 : own.index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && own == key.own
          && outer == key.outer
          && criterion.kind() == key.criterion.kind()
          && criterion.line() == key.criterion.line()
          && criterion.held() == key.criterion.held();
    }
  }

  public Criteria(PassState pass, CriteriaScope scope) {
    this.labels = pass.labels;
    this.scope = scope;
    this.missing = new MissingEvents(this, pass);
    this.verifications = new Verifications(pass);
    this.assertions = new AssertionCriteria(this, missing, pass);
    this.exceptions = new ExceptionCriteria(this, missing, pass);
  }

  /** In the order of their numbers, which is from the last to the first. */
  public List<SlicingCriterion> found() {
    return found;
  }

  /** The union of the criteria met so far, all of which come later in time. */
  public int later() {
    return later;
  }

  /** The pass enters a frame at its exit. */
  public void exit(Frame frame) {
    if (frame.inTest()) {
      exceptions.exit(frame);
      missing.exit(frame);
    } else if (frame.outcome() == Events.STILL_OPEN) {
      missing.leftBehind(frame);
    }
  }

  /** Makes an instance a criterion. It is placed at the call in the outermost test method. */
  int add(Criterion.Kind kind, Instance instance, boolean held) {
    Statement own = instance.statement();
    Statement outer = own;
    for (Frame at = instance.frame;
        at.relation() == Relation.DIRECT && at.caller != null;
        at = at.caller) {
      if (!at.caller.call.isOpen() || (at.method().test && !at.caller.method().test)) {
        break;
      }
      outer = at.caller.instance.statement();
    }
    int line = outer.line == Lines.NONE ? own.line : outer.line;
    return add(new Key(new SlicingCriterion(kind, line, held), outer, own));
  }

  /** The one failed criterion of a kind that stands for many instances. */
  int addShared(Criterion.Kind kind, int proposedLine) {
    int line = proposedLine;
    for (SlicingCriterion each : found) {
      line = each.kind() == kind && !each.held() ? each.line() : line;
    }
    return add(new Key(new SlicingCriterion(kind, line, false), null, null));
  }

  private int add(Key key) {
    Integer label = known.get(key);
    if (label == null) {
      SlicingCriterion criterion = key.criterion();
      if (found.size() >= MAX_CRITERIA && criterion.held()) {
        return overflow;
      }
      label = labels.criterion(found.size(), criterion.line(), !criterion.held());
      overflow = criterion.held() ? label : overflow;
      found.add(criterion);
      known.put(key, label);
      later = labels.union(later, label);
    }
    return label;
  }
}
