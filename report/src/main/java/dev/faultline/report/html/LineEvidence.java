package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.diagnosis.Involvement;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.coverage.Covered;
import dev.faultline.spectra.coverage.UncheckedLines;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The lines of each kind of evidence, for some failures or for a green run. A line has only its
 * strongest kind, and one that has none did not run.
 */
final class LineEvidence {
  private final Map<String, ElementSet> kinds = new LinkedHashMap<>();
  private ElementSet placed = ElementSet.EMPTY;
  private int linesRun;

  private LineEvidence() {}

  /** For some of the failures. What only other tests ran has no kind. */
  static LineEvidence ofGroup(List<Row> failures, ProgramData program) {
    LineEvidence evidence = new LineEvidence();
    evidence.linesRun = union(failures, Row::hit).size();
    evidence.addInvolvements(failures);
    evidence.add(Involvement.RULED_OUT, union(failures, Row::hit));
    int[] declarations =
        failures.stream()
            .flatMap(row -> row.nearMisses().stream())
            .filter(miss -> miss.kind() == NearMiss.Kind.DECLARATION)
            .mapToInt(miss -> program.positionOf(miss.location()))
            .filter(program::isDeclaration)
            .toArray();
    evidence.add("declaration", ElementSet.of(declarations));
    return evidence;
  }

  /** For all the failures, or for all tests where none failed. */
  static LineEvidence ofRun(Result result, ProgramData program) {
    List<Row> failures = result.rows().stream().filter(Row::failed).toList();
    ElementSet ran = union(result.rows(), Row::hit).union(result.outside());
    if (!failures.isEmpty()) {
      LineEvidence evidence = ofGroup(failures, program);
      evidence.add("elsewhere", ran);
      return evidence;
    }
    LineEvidence evidence = new LineEvidence();
    evidence.add("generated", ran.intersection(result.structure().generated()));
    evidence.linesRun = ran.size() - evidence.placed.size();
    if (Covered.hasSlices(result)) {
      evidence.addInvolvements(result.rows());
      evidence.add("unchecked", UncheckedLines.of(result));
      evidence.add("bracket", ran);
    } else {
      evidence.add("ran", ran);
    }
    return evidence;
  }

  /** Adds its fields to an object. */
  void writeFields(JsonGenerator json) throws IOException {
    json.writeNumberField("linesRun", linesRun);
    json.writeObjectFieldStart("evidence");
    for (Map.Entry<String, ElementSet> kind : kinds.entrySet()) {
      DataFolder.array(json, kind.getKey(), kind.getValue().toArray());
    }
    json.writeEndObject();
  }

  private void addInvolvements(List<Row> rows) {
    List<Slice> decisive = rows.stream().map(Involvement::decisive).toList();
    add(Involvement.SLICE, union(decisive, Slice::lines));
    add(Involvement.RELEVANT, union(decisive, Slice::relevant));
    add(Involvement.INHERITED, union(decisive, Slice::inherited));
    // A line may matter to a failure without an exact slice, whatever the others say of it.
    List<Row> inexact =
        rows.stream().filter(row -> Involvement.ofBystander(row) == Involvement.UNSLICED).toList();
    add(Involvement.UNSLICED, union(inexact, Row::hit));
    add(Involvement.HELD, union(rows.stream().filter(Row::failed).toList(), Involvement::checked));
  }

  private void add(Object kind, ElementSet lines) {
    kinds.put(kind.toString(), lines.minus(placed));
    placed = placed.union(lines);
  }

  private static <T> ElementSet union(List<T> items, Function<T, ElementSet> set) {
    return ElementSet.unionOf(items.stream().map(set));
  }
}
