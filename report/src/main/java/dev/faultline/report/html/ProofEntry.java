package dev.faultline.report.html;

import dev.faultline.report.terminal.ProofWords;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Proof;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of reverting changes for one group, in the words of every other output.
 *
 * @param differences forward in time, from the first to the failure
 */
record ProofEntry(
    boolean cures,
    String headline,
    List<Change> causes,
    List<Step> differences,
    List<String> notes) {
  private static final int LINES = 12;

  /** A hunk. Its place is null if the page lacks the file. */
  record Change(String heading, @Nullable Location place, List<String> diff) {}

  /** How the two runs differ at one place. */
  record Step(Location place, String text) {}

  /** Null for a group that was not tried. */
  static @Nullable ProofEntry of(FailureGroup group, ProgramData program) {
    Proof proof = group.proof();
    if (!proof.wasTried()) {
      return null;
    }
    ProofWords words = new ProofWords(proof, group.tests().size());
    List<Step> steps = new ArrayList<>();
    for (Difference difference : proof.differences()) {
      steps.add(new Step(difference.location(), words.describe(difference)));
    }
    Collections.reverse(steps);
    return new ProofEntry(
        proof.cures(),
        words.headline(),
        proof.reversal().causes().stream().map(hunk -> change(hunk, program)).toList(),
        steps,
        words.notes());
  }

  private static Change change(Hunk hunk, ProgramData program) {
    return new Change(
        ProofWords.heading(hunk),
        program.fileAt(hunk.path()).map(file -> new Location(file, hunk.line())).orElse(null),
        ProofWords.diff(hunk, LINES));
  }
}
