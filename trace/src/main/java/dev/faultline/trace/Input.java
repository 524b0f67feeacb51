package dev.faultline.trace;

/** Something from outside the JVM that a run has read. */
public final class Input {
  /** The order is part of the format. */
  public enum Kind {
    /** Its name is its absolute path. */
    FILE,
    /** Its name is empty if the whole environment was asked for. */
    VARIABLE,
    /** Its name is {@code key=value}, or empty if all system properties were asked for. */
    PROPERTY,
    SOCKET,
    PROCESS
  }

  /** Unique in the JVM. */
  public final int number;

  public final Kind kind;
  public final String name;

  public Input(int number, Kind kind, String name) {
    this.number = number;
    this.kind = kind;
    this.name = name;
  }
}
