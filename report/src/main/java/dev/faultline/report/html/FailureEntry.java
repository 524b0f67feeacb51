package dev.faultline.report.html;

import dev.faultline.report.terminal.PlainText;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.failure.FailureParts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A failing test in the summary.
 *
 * @param index its position among all tests
 * @param notes a label and a text for each further thing that its failure says
 * @param setAside whether it has no say in the hybrid, because others are real and it is not
 */
record FailureEntry(
    int index,
    String id,
    String status,
    String message,
    List<List<String>> notes,
    @Nullable Location place,
    boolean setAside) {
  private static final int WIDTH = 400;
  private static final int THREADS = 3;

  static FailureEntry of(int index, FailedTest test, boolean setAside) {
    Row row = test.row();
    FailureParts parts = FailureParts.of(row.failure());
    List<List<String>> notes = new ArrayList<>();
    if (!parts.causes().isEmpty()) {
      notes.add(note("Root cause", parts.rootCause().heading()));
    }
    parts.others().stream()
        .limit(THREADS)
        .map(
            other ->
                note(
                    "In thread " + other.thread(),
                    other.chain().get(other.chain().size() - 1).heading()))
        .forEach(notes::add);
    if (!row.recording().withoutValues().isEmpty()) {
      notes.add(note("No values", row.recording().withoutValues()));
    }
    return new FailureEntry(
        index,
        row.id(),
        row.status().label(),
        PlainText.line(FailedTest.heading(row), WIDTH),
        notes,
        test.place().orElse(null),
        setAside);
  }

  private static List<String> note(String label, String text) {
    return List.of(label, PlainText.line(text, WIDTH));
  }
}
