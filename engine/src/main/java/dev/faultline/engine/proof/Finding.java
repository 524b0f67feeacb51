package dev.faultline.engine.proof;

import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Row;
import java.util.List;

/** A proof, and the failing tests that it holds for. */
record Finding(Proof proof, List<Row> tests) {
  static Finding withoutReversal(
      Proof.Status status, String reason, Proof.Commit base, int trials, List<Row> tests) {
    return new Finding(
        new Proof(status, reason, base, trials, Proof.Reversal.NONE, List.of()), tests);
  }
}
