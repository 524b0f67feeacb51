package dev.faultline.engine.conformance;

import dev.faultline.engine.conformance.Marker.Place;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.List;

/** A result, by test id and source line. */
final class Rows {
  private final Result result;
  private final List<Location> locations;

  Rows(Result result) {
    this.result = result;
    locations = result.elements().stream().map(Element::location).toList();
  }

  List<Row> all() {
    return result.rows();
  }

  Row of(String test) {
    return all().stream()
        .filter(row -> row.id().equals(test))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no row for " + test + "; " + result.warnings()));
  }

  Place place(Row row, Location line) {
    int element = locations.indexOf(line);
    if (element < 0) {
      return Place.NONE;
    } else if (row.slice().lines().contains(element)) {
      return Place.SLICE;
    } else if (row.slice().relevant().contains(element)) {
      return Place.RELEVANT;
    } else if (row.hit().contains(element)) {
      return Place.HIT;
    }
    return row.slice().inherited().contains(element) ? Place.INHERITED : Place.NONE;
  }
}
