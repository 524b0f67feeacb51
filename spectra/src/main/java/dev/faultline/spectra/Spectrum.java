package dev.faultline.spectra;

/** Which of a row's sets fills the matrix. */
@Api
public enum Spectrum {
  HIT,
  /** The hit set, weighted by {@link Row#counts()}. */
  COUNT,
  SLICE,
  RELEVANT;

  public ElementSet of(Row row) {
    return switch (this) {
      case HIT, COUNT -> row.hit();
      case SLICE -> row.slice().lines();
      case RELEVANT -> row.slice().relevant();
    };
  }
}
