package dev.faultline.spectra;

/** How far a row's slice can be trusted. */
@Api
public enum Status {
  COMPLETE("complete"),
  /** The test checks nothing, so its slice is empty. */
  NO_CRITERION("no-criterion"),
  /** The user asked for less, or the row was imported: only its hit set is known. */
  NOT_SLICED("not-sliced"),
  /** The slice errs on the large side, up to the hit set; the row gives the reason. */
  APPROXIMATE("approximate");

  private final String label;

  Status(String label) {
    this.label = label;
  }

  /** The spelling in every output. */
  public String label() {
    return label;
  }
}
