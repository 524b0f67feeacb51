package dev.faultline.agent.runtime;

import java.util.ArrayList;
import java.util.List;

/** Numbers the instrumented methods densely, so that an entry probe needs one small constant. */
public final class Methods {
  private static final List<Method> ALL = new ArrayList<>();

  /** Counts that fit any method and that nobody reads, for a frame that can get none of its own. */
  static volatile long[] unheard = new long[0];

  private Methods() {}

  private static final class Method {
    final String className;
    final int firstSite;
    final int sites;

    Method(String className, int firstSite, int sites) {
      this.className = className;
      this.firstSite = firstSite;
      this.sites = sites;
    }
  }

  /** The class goes by its binary name. */
  public static synchronized int add(String className, int firstSite, int sites) {
    if (unheard.length < Counters.FIRST + sites) {
      unheard = new long[Counters.FIRST + sites];
    }
    ALL.add(new Method(className, firstSite, sites));
    return ALL.size() - 1;
  }

  static synchronized Counters newCounters(int number) {
    Method method = ALL.get(number);
    return new Counters(number, method.className, method.firstSite, method.sites);
  }
}
