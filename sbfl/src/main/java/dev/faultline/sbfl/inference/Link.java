package dev.faultline.sbfl.inference;

/** How one instance depends on another, with the chance that a mistake travels that way. */
enum Link {
  /** It takes the other's value or exception as it is. */
  COPY(1),
  OPERAND(0.9),
  /** It is a branch or a comparison, which many wrong values leave as it was. */
  CONDITION(0.7),
  /** It reads a library's object that the other changed. */
  STATE(0.6),
  INDEX(0.5),
  /** The other gave it the object to work on, which is seldom the wrong one. */
  REFERENCE(0.15),
  /** The other changed the same object, or only could have. */
  ASIDE(0.05),
  /** It throws or yields a constant, so the branch before it made the outcome. */
  CHOICE(0.9),
  CONTROL(0.5),
  /** It is a branch behind another branch. */
  NESTED(0.4),
  CALL(0.3),
  POTENTIAL(0.3);

  final double chance;

  Link(double chance) {
    this.chance = chance;
  }
}
