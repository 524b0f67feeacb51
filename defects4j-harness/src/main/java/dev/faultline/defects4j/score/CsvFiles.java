package dev.faultline.defects4j.score;

import dev.faultline.defects4j.Cells;
import dev.faultline.sbfl.accuracy.Accuracy;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** The per-bug tables. A bug that failed keeps its rows, with empty cells. */
final class CsvFiles {
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

  private CsvFiles() {}

  static String ranks(List<BugScore> bugs) throws IOException {
    StringBuilder text =
        new StringBuilder("project,bug,spectrum,formula,rank,best,worst,status,expected\n");
    try (CSVPrinter csv = new CSVPrinter(text, FORMAT)) {
      for (BugScore bug : bugs) {
        for (Technique technique : Technique.ALL) {
          Optional<Accuracy> found = bug.accuracy(technique);
          csv.printRecord(
              bug.bug().project(),
              bug.bug().id(),
              technique.evidence(),
              technique.formula(),
              cell(found, accuracy -> decimal("%.1f", accuracy.rank())),
              cell(found, accuracy -> accuracy.first().best()),
              cell(found, accuracy -> accuracy.first().worst()),
              bug.status(technique),
              cell(found, accuracy -> decimal("%.2f", accuracy.expectedRank())));
        }
      }
    }
    return text.toString();
  }

  static String ablation(List<BugScore> bugs) throws IOException {
    StringBuilder text = new StringBuilder("project,bug,without,rank\n");
    try (CSVPrinter csv = new CSVPrinter(text, FORMAT)) {
      for (BugScore bug : bugs) {
        for (Technique technique : Technique.ABLATIONS) {
          csv.printRecord(
              bug.bug().project(),
              bug.bug().id(),
              technique.without(),
              cell(bug.accuracy(technique), accuracy -> decimal("%.1f", accuracy.rank())));
        }
      }
    }
    return text.toString();
  }

  static String bugs(List<BugScore> bugs) throws IOException {
    StringBuilder text =
        new StringBuilder(
            "project,bug,status,scope,truth,elements,tests,failing,approximate,p,fault_ran,"
                + "in_slice,in_relevant,single_fault,in_every_failing_slice,seconds,note\n");
    try (CSVPrinter csv = new CSVPrinter(text, FORMAT)) {
      for (BugScore bug : bugs) {
        Optional<BugFacts> facts = bug.facts();
        csv.printRecord(
            bug.bug().project(),
            bug.bug().id(),
            bug.attempt().ending().label(),
            cell(facts, known -> bug.attempt().scope().label()),
            cell(facts, BugFacts::truth),
            cell(facts, BugFacts::elements),
            cell(facts, BugFacts::tests),
            cell(facts, BugFacts::failing),
            cell(facts, BugFacts::approximate),
            cell(
                facts.filter(known -> known.sliceRatio().isPresent()),
                known -> decimal("%.3f", known.sliceRatio().getAsDouble())),
            cell(facts, BugFacts::faultRan),
            cell(facts, BugFacts::inSlice),
            cell(facts, BugFacts::inRelevant),
            cell(facts, BugFacts::singleFault),
            cell(facts, BugFacts::inEveryFailingSlice),
            cell(facts, known -> decimal("%.1f", bug.attempt().seconds())),
            Cells.text(bug.attempt().note()));
      }
    }
    return text.toString();
  }

  private static <T> Object cell(Optional<T> source, Function<T, Object> value) {
    return source.map(value).orElse("");
  }

  private static String decimal(String format, double value) {
    return String.format(Locale.ROOT, format, value);
  }
}
