package dev.faultline.spectra.recording;

/** One dependence of an instance: on which instance, and how. */
public record Edge(int on, Kind kind) {
  /** The order is part of the stored format. Dependence on the call of a frame needs no edge. */
  public enum Kind {
    /** It used the local variable or the temporary value that the other defined. */
    LOCAL,
    /** It read a field, an array element or a library's state, which the other may have written. */
    HEAP,
    /** It is a call, and the other returned to it. */
    RETURN,
    CONTROL,
    EXCEPTION,
    /** The other could have changed it, had it gone otherwise. Only those on chains are kept. */
    POTENTIAL;

    public boolean isData() {
      return compareTo(CONTROL) < 0;
    }
  }
}
