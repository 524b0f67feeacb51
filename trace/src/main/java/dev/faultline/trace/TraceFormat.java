package dev.faultline.trace;

/** The constants that writer and reader share. */
public final class TraceFormat {
  public static final int VERSION = 4;
  public static final String SUFFIX = ".fltrace";

  /** The site that switches threads. Its operand is the thread's number and two flags. */
  public static final int THREAD_SITE = 0;

  /** The thread outlived the test that started it, so its events count for no test. */
  public static final int LEFTOVER = 1;

  /** Events of this thread are missing before this point. */
  public static final int GAP = 2;

  public static final int THREAD_SHIFT = 2;

  /** The span was only counted, never traced. */
  public static final int HIT_ONLY = 1;

  /** The span's last events are missing. */
  public static final int TAIL_CUT = 2;

  /** The span's first events are missing. */
  public static final int HEAD_CUT = 4;

  /** Events are missing of a thread that outlived its own test. */
  public static final int LEFTOVER_CUT = 8;

  /** Ends the name of a test that its build may be running again after a failure. */
  public static final String RETRY = "[\0retry]";

  /** A warning that is not for the user: the tests that never end have halted the JVM. */
  public static final String HALTING = "\0halt";

  /** Another such note: a test framework was loaded, so {@link #FINISHED} is to follow. */
  public static final String TESTING = "\0testing";

  /** The JVM is ending, and its test framework had finished. */
  public static final String FINISHED = "\0finished";

  /** The failure of a test whose JVM was killed or crashed. */
  public static final String CUT_OFF = "The JVM or its trace ended during this test.";

  /** The failure of a test whose JVM was told to end from outside. */
  public static final String STOPPED = "The JVM was stopped during this test.";

  public static final int MAX_SITES = 1 << 26;
  public static final int MAX_OBJECTS = 1 << 24;
  static final int MAX_RECORD_BYTES = 1 << 26;
  static final int MAGIC = 0x464c5452;

  /** Starts a part whose records are encrypted. */
  static final int SEALED_MAGIC = 0x464c5453;

  static final int HEADER_BYTES = 8;

  private TraceFormat() {}

  /** A name for a JVM's trace. Such names sort by the time of the start. */
  public static String jvmName(long millis, int random) {
    return padded(Long.toString(millis), 13) + "-" + padded(Integer.toHexString(random), 8);
  }

  /** The name of one part of a JVM's trace. Parts count from 0. */
  public static String fileName(String jvm, int part) {
    return jvm + "." + padded(Integer.toString(part), 6) + SUFFIX;
  }

  /** {@code String.format} would load the locale providers into every tested JVM. */
  private static String padded(String digits, int length) {
    return digits.length() < length ? padded("0" + digits, length) : digits;
  }
}
