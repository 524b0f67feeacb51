package dev.faultline.agent.values;

import dev.faultline.trace.WatchedValue;
import dev.faultline.trace.Watchpoint;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Counts the executions of each watched instruction, and takes the values that were asked for. They
 * go to a file beside the request, and never into the trace.
 */
public final class Watchpoints {
  private static volatile @Nullable Watchpoints active;

  private final List<Watchpoint> requests;
  private final List<Watchpoint.Place> places = new ArrayList<>();
  private final int[] placeOf;
  private final Map<Long, List<Integer>> requestsByExecution = new HashMap<>();
  private final DataOutputStream out;
  private final Secrets secrets = new Secrets();
  private final List<WatchedValue> answers = new ArrayList<>();
  private final Stretch outside;
  private Stretch test;

  /** Null while the next test is being prepared, and between tests. */
  private @Nullable String testId;

  /** What has happened at the places in one test, or in none. */
  private final class Stretch {
    final long[] executions = new long[places.size()];
    final List<WatchedValue> values = new ArrayList<>();

    void see(int place, @Nullable Object value, @Nullable Object other) {
      List<Integer> asking = requestsByExecution.get(key(place, ++executions[place]));
      for (int number : asking == null ? Collections.<Integer>emptyList() : asking) {
        Watchpoint request = requests.get(number);
        if (mayAnswer(request)) {
          WatchedValue seen =
              value != null && other != null
                  ? ValueText.ofComparison(number, value, other)
                  : ValueText.of(number, value);
          secrets.learn(request, seen);
          values.add(seen);
        }
      }
    }

    /** While a test is prepared, it could still be any. */
    private boolean mayAnswer(Watchpoint request) {
      return request.test.isEmpty()
          ? this == outside
          : this != outside && (testId == null || testId.equals(request.test));
    }

    void endAs(String id) {
      for (WatchedValue value : values) {
        Watchpoint request = requests.get(value.watchpoint);
        if (request.test.equals(id)
            && executions[placeOf[value.watchpoint]] == request.executions) {
          answers.add(value);
        }
      }
    }
  }

  private Watchpoints(List<Watchpoint> requests, DataOutputStream out) {
    this.requests = requests;
    this.out = out;
    this.placeOf = new int[requests.size()];
    Map<String, Integer> numbers = new HashMap<>();
    for (int i = 0; i < requests.size(); i++) {
      Watchpoint.Place place = requests.get(i).place;
      if (numbers.putIfAbsent(place.key(), places.size()) == null) {
        places.add(place);
      }
      placeOf[i] = numbers.getOrDefault(place.key(), 0);
      requestsByExecution
          .computeIfAbsent(key(placeOf[i], requests.get(i).execution), unused -> new ArrayList<>())
          .add(i);
    }
    this.outside = new Stretch();
    this.test = new Stretch();
  }

  private long key(int place, long execution) {
    return execution * requests.size() + place;
  }

  /** Reads the watchpoints from a file. The values go to the one whose name ends in ".out". */
  public static void start(String file) throws IOException {
    List<Watchpoint> requests = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(file)))) {
      for (int left = in.readInt(); left > 0; left--) {
        requests.add(Watchpoint.read(in));
      }
    }
    Watchpoints started =
        new Watchpoints(
            requests,
            new DataOutputStream(
                new BufferedOutputStream(new FileOutputStream(file + ".out", true))));
    Runtime.getRuntime().addShutdownHook(new Thread(started::write, "faultline-values"));
    active = started;
  }

  /** The class with a call of {@link #see} at each of its places; in most runs, as it is. */
  public static byte[] insertInto(String className, byte[] bytes) {
    Watchpoints watching = active;
    return watching == null ? bytes : WatchInserter.insert(className, bytes, watching.places);
  }

  /** What follows belongs to the next test that is named. */
  public static void testPrepared() {
    Watchpoints watching = active;
    if (watching != null) {
      synchronized (watching) {
        watching.test = watching.new Stretch();
      }
    }
  }

  public static void testNamed(String id) {
    Watchpoints watching = active;
    if (watching != null) {
      synchronized (watching) {
        watching.testId = id;
      }
    }
  }

  public static void testEnded() {
    Watchpoints watching = active;
    if (watching != null) {
      synchronized (watching) {
        if (watching.testId != null) {
          watching.test.endAs(watching.testId);
        }
        watching.testId = null;
      }
    }
  }

  /** Called by watched code. {@code other} is null unless two values are compared. */
  public static void see(@Nullable Object value, @Nullable Object other, int place) {
    Watchpoints watching = Objects.requireNonNull(active);
    synchronized (watching) {
      try {
        watching.test.see(place, value, other);
        if (watching.testId == null || watching.places.get(place).method.startsWith("<clinit>")) {
          watching.outside.see(place, value, other);
        }
      } catch (RuntimeException refused) {
        // A security manager hides the properties, so the value cannot be cleared for showing.
      }
    }
  }

  /** At the end, since a later value may reveal that an earlier one holds a secret. */
  private synchronized void write() {
    outside.endAs("");
    try (DataOutputStream file = out) {
      for (WatchedValue value : answers) {
        secrets.mask(requests.get(value.watchpoint), value).write(file);
      }
    } catch (IOException e) {
      System.err.println("faultline: cannot write the values: " + e.getMessage());
    }
  }
}
