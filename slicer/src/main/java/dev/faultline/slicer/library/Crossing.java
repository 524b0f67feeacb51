package dev.faultline.slicer.library;

/** How a framework's method moves the values of the user's objects. */
public enum Crossing {
  NONE,
  /** Runs a handler, and renders its result through accessors. */
  REQUEST,
  /** Puts its first argument into a response's body. Its model must skip the arguments. */
  RENDERS,
  /** Names a part of a response by the constant path that is its first argument. */
  SELECTS,
  /** Checks a response with a matcher, which may read all of it unless it is made on the spot. */
  EXPECTS,
  /** Copies the properties of one object to those of the same name in another. */
  COPIES,
  /** Reads what entities have stored. */
  QUERIES,
  /** Adds or removes entities. */
  SAVES
}
