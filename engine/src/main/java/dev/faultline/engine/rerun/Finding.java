package dev.faultline.engine.rerun;

import dev.faultline.spectra.FailureVerdict.Kind;
import java.util.List;

/**
 * What trials showed of one failure.
 *
 * @param needs the tests that must run first for it to fail; of an order-dependent test, the last
 *     is the polluter
 * @param reproduced whether some trial failed as the test first did
 */
record Finding(Kind kind, String reason, List<String> needs, boolean reproduced) {
  static Finding of(Kind kind, String reason, List<String> needs) {
    return new Finding(kind, reason, needs, true);
  }

  static Finding unreproduced(String reason) {
    return new Finding(Kind.UNKNOWN, reason, List.of(), false);
  }
}
