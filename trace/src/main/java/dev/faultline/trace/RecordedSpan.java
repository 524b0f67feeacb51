package dev.faultline.trace;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What was recorded for one test, or for one stretch between tests. The chunks stay encoded. */
public final class RecordedSpan {
  public final int id;
  public final List<byte[]> objects = new ArrayList<>();
  public final List<byte[]> events = new ArrayList<>();
  public final List<byte[]> counts = new ArrayList<>();
  public final List<byte[]> outsideCounts = new ArrayList<>();

  /** The table of the texts and contents that its values name. */
  public final List<byte[]> values = new ArrayList<>();

  /** What the JVM first read from outside since the span before it ended. */
  public final List<Input> inputs = new ArrayList<>();

  /** The ids of the tests that were running at some time while this test was. */
  public final Set<Integer> concurrent = new HashSet<>(0);

  /** The test's id; empty outside tests. */
  public String name = "";

  /** Whether it stands for a further attempt at an earlier test of this name, if there is one. */
  public boolean retry;

  public Verdict verdict = Verdict.DIED;

  /** See {@link TraceFormat#HIT_ONLY} and its neighbours. */
  public int flags;

  /** Whether what has events is among the counts too. In format 1 it is not. */
  public boolean counted;

  /** Whether its events have repeats, as from format 3 on. */
  public boolean packed;

  /** Whether its end is in the trace, and with that its last counts. */
  public boolean ended;

  public long nanos;
  public String failure = "";

  public RecordedSpan(int id) {
    this.id = id;
  }

  public boolean has(int flag) {
    return (flags & flag) != 0;
  }
}
