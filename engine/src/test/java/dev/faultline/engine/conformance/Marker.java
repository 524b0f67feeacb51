package dev.faultline.engine.conformance;

import java.util.Locale;
import java.util.Set;

/** What a comment such as {@code // in(test)} claims about its line. */
enum Marker {
  /** The line is in the test's slice. */
  IN(Set.of(Place.SLICE)),
  /** The test ran the line, and it is not in the slice. */
  OUT(Set.of(Place.RELEVANT, Place.HIT)),
  /** The test ran the line, and it is not even relevant. */
  IRRELEVANT(Set.of(Place.HIT)),
  /** The line is relevant, and not in the slice. */
  RELEVANT(Set.of(Place.RELEVANT)),
  /** The line is relevant, whether or not it is in the slice. */
  KEPT(Set.of(Place.SLICE, Place.RELEVANT)),
  /** The line ran outside the test, and a criterion depends on it. */
  INHERITED(Set.of(Place.INHERITED)),
  /** The line is in none of the test's sets. */
  ABSENT(Set.of(Place.NONE));

  /** The smallest of a row's sets that holds a line. */
  enum Place {
    SLICE,
    RELEVANT,
    HIT,
    INHERITED,
    NONE
  }

  private final Set<Place> places;

  Marker(Set<Place> places) {
    this.places = places;
  }

  boolean allows(Place place) {
    return places.contains(place);
  }

  /** As {@link #allows}, for a row that may err on the large side. */
  boolean allowsOrExceeds(Place place) {
    boolean ran = !allows(Place.INHERITED) && !allows(Place.NONE);
    return allows(place)
        || (ran && places.stream().anyMatch(allowed -> place.compareTo(allowed) < 0))
        || (this == ABSENT && place == Place.INHERITED);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
