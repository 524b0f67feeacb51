package dev.faultline.sbfl.inference;

/** What an instance does to a value, with how readily that goes wrong beside a computation. */
enum Role {
  THROWS(0.05),
  HANDS_ON(0.05),
  /** It passes an argument, calls, stores or allocates, and may do so in the wrong place. */
  PLACES(0.2),
  /** It is a branch whose other side never ran, as that of a guard. */
  GUARDS(0.6),
  CONSTANT(0.7),
  COMPUTES(1),
  DECIDES(1.2),
  /** It calls a library to change a collection, a builder or a stream. */
  CHANGES(2);

  final double risk;

  Role(double risk) {
    this.risk = risk;
  }
}
