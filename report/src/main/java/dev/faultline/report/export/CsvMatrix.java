package dev.faultline.report.export;

import dev.faultline.sbfl.formula.SpectrumMatrix;
import dev.faultline.spectra.Result;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A row for each test and a column for each line, as {@code import --format csv} reads it. */
final class CsvMatrix {
  private CsvMatrix() {}

  static void write(Result result, SpectrumMatrix matrix, Writer out) {
    List<Object> header = new ArrayList<>(List.of("test", "outcome"));
    result.elements().forEach(element -> header.add(element.location()));
    Csv.record(out, header);
    for (SpectrumMatrix.Entry row : matrix.rows()) {
      List<Object> cells = new ArrayList<>(Collections.nCopies(header.size(), 0));
      cells.set(0, row.id());
      cells.set(1, row.failed() ? "failed" : "passed");
      int[] elements = row.elements().toArray();
      for (int position = 0; position < elements.length; position++) {
        cells.set(2 + elements[position], Math.max(1, row.counts().at(position)));
      }
      Csv.record(out, cells);
    }
  }
}
