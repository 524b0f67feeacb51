package dev.faultline.spectra;

import java.util.List;

/**
 * One change to one file since a revision: the least that can be reverted by itself. Paths start at
 * the root of the work tree.
 *
 * @param path where the file is today, or where it was if it is deleted
 * @param oldPath where it was at the revision
 * @param added today's lines
 * @param removed the lines that they replaced
 * @param digest a hash of today's whole file, which tells whether the hunk still fits
 */
@Api
public record Hunk(
    Kind kind, String path, String oldPath, Lines added, Lines removed, String digest) {
  /** What happened to the file. */
  public enum Kind {
    /** Some of its lines were added, deleted or replaced. */
    EDITED,
    ADDED,
    DELETED,
    /** It has another path. Each edit to it is a further hunk. */
    MOVED,
    /** It is not text, and its content changed. */
    REPLACED
  }

  /**
   * Consecutive lines of a file.
   *
   * @param after how many lines precede them
   * @param text for people. In a stored result it is masked, and may have fewer lines than {@code
   *     count}
   */
  public record Lines(int after, int count, List<String> text) {
    public static final Lines NONE = new Lines(0, 0, List.of());

    public Lines {
      text = List.copyOf(text);
    }
  }

  /** Its first line in today's file; where lines were only deleted, the one before them. */
  public int line() {
    return Math.max(1, added.after() + Math.min(1, added.count()));
  }

  /** Whether this line of today's file is one of the added ones. */
  public boolean contains(int line) {
    return line > added.after() && line <= added.after() + added.count();
  }

  /** Such as {@code src/main/java/shop/Order.java:20}. */
  public String place() {
    return path + ":" + line();
  }
}
