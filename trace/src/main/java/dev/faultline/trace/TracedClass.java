package dev.faultline.trace;

import java.util.List;

/** An instrumented class, with its original bytes, so that no analysis meets another build. */
public final class TracedClass {
  /** The internal name, with slashes. */
  public final String name;

  /** The URL of its directory or jar; empty if it has none. */
  public final String location;

  public final byte[] bytes;

  /** Sites are numbered from here, method after method. */
  public final int firstSite;

  public final List<TracedMethod> methods;

  public TracedClass(
      String name, String location, byte[] bytes, int firstSite, List<TracedMethod> methods) {
    this.name = name;
    this.location = location;
    this.bytes = bytes;
    this.firstSite = firstSite;
    this.methods = methods;
  }
}
