package dev.faultline.slicer.result;

/** How far a test's criteria tell the whole story. */
public enum Extent {
  COMPLETE,
  NOT_SLICED,
  /** It inherits every line that ran with the writes that are missing. */
  ALL_INHERITED,
  /** Any line that ran may be relevant. */
  TAIL_ONLY,
  /** Any line that ran may be in the slice. */
  UNKNOWN
}
