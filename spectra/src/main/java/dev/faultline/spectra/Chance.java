package dev.faultline.spectra;

/** The line where luck could enter a failed check. It explains the failure only of a flaky test. */
@Api
public record Chance(Location location, Kind kind) {
  /** Where a check depends on several, the first of these is named. */
  public enum Kind {
    RANDOM("an unseeded random number"),
    CLOCK("the clock"),
    THREAD("another thread"),
    ORDER("the order of something unordered");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    /** For people, such as "the clock". */
    public String words() {
      return words;
    }
  }
}
