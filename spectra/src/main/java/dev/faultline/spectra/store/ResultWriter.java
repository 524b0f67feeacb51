package dev.faultline.spectra.store;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Structure;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Turns a result into sections. A section about tests holds one entry for each, in their order.
 * Each fact has a section of its own, as {@link FactSections} gives it.
 */
final class ResultWriter {
  private final Result result;
  private final Map<String, ByteBuffer> sections = new LinkedHashMap<>();

  private ResultWriter(Result result) {
    this.result = result;
  }

  static Map<String, ByteBuffer> sections(Result result) {
    ResultWriter writer = new ResultWriter(result);
    writer.addSections();
    return writer.sections;
  }

  private void addSections() {
    add("elements", out -> out.list(result.elements(), element -> element(element, out)));
    add("tests", out -> out.list(result.rows(), row -> test(row, out)));
    add("hit", this::hit);
    add("counts", this::counts);
    add("slices", this::slices);
    add("failed-criteria", out -> criteria(true, out));
    add("passed-criteria", out -> criteria(false, out));
    add(
        "chains",
        out -> result.rows().forEach(row -> out.list(row.chains(), step -> step(step, out))));
    add("outside", out -> out.set(result.outside(), ElementSet.EMPTY));
    add("sources", this::sources);
    add("work-tree-paths", this::workTreePaths);
    add("builds", out -> hashes(result.builds(), out));
    add("warnings", out -> out.list(result.warnings(), out::text));
    if (!result.structure().equals(Structure.UNKNOWN)) {
      add("structure", out -> StructureSection.write(result, out));
    }
    add(
        "values",
        out ->
            result
                .rows()
                .forEach(
                    row -> row.chains().forEach(step -> observation(step.observation(), out))));
    FactSection.write(FactSections.OF_ROWS, result.rows().stream().map(Row::facts).toList(), this);
    FactSection.write(FactSections.OF_RESULT, List.of(result.facts()), this);
  }

  void add(String name, Consumer<Encoder> content) {
    Encoder encoder = new Encoder();
    content.accept(encoder);
    sections.put(name, encoder.bytes());
  }

  static void element(Element element, Encoder out) {
    out.location(element.location());
    out.text(element.method().className());
    out.text(element.method().name());
    out.text(element.method().descriptor());
  }

  private static void test(Row row, Encoder out) {
    out.text(row.id());
    out.constant(row.outcome());
    out.constant(row.status());
    out.text(row.reason());
    out.number(row.nanos());
    out.text(row.failure());
  }

  private void hit(Encoder out) {
    ElementSet previous = ElementSet.EMPTY;
    for (Row row : result.rows()) {
      out.set(row.hit(), previous);
      previous = row.hit();
    }
  }

  private void counts(Encoder out) {
    Map<Counts, Integer> seen = new HashMap<>();
    for (Row row : result.rows()) {
      if (!row.counts().fit(row.hit())) {
        throw new IllegalArgumentException("The counts of " + row.id() + " do not fit its hit set");
      }
      if (out.isNew(row.counts(), seen)) {
        int[] counts = row.counts().toArray();
        out.number(counts.length);
        for (int count : counts) {
          out.number(count);
        }
      }
    }
  }

  private void slices(Encoder out) {
    Slice previous = Slice.EMPTY;
    for (Row row : result.rows()) {
      previous = slice(row.slice(), previous, out);
    }
  }

  private void criteria(boolean failed, Encoder out) {
    Slice previous = Slice.EMPTY;
    for (Row row : result.rows()) {
      if (row.failed() == failed) {
        out.number(row.criteria().size());
        for (Criterion criterion : row.criteria()) {
          out.constant(criterion.kind());
          out.location(criterion.location());
          out.flag(criterion.held());
          previous = slice(criterion.slice(), previous, out);
        }
      }
    }
  }

  private static Slice slice(Slice slice, Slice previous, Encoder out) {
    out.set(slice.lines(), previous.lines());
    out.set(slice.relevant(), previous.relevant());
    out.set(slice.inherited(), previous.inherited());
    return slice;
  }

  private static void step(Step step, Encoder out) {
    out.number(step.parent() + 1L);
    out.location(step.location());
    out.constant(step.dependence());
    out.text(step.detail());
    out.text(step.origin());
  }

  private static void observation(Observation seen, Encoder out) {
    out.text(seen.value());
    out.number(seen.call());
    out.number(seen.iteration());
    out.number(seen.execution() + 1L);
  }

  private void sources(Encoder out) {
    out.list(
        new TreeMap<>(result.sources()).entrySet(),
        source -> {
          out.text(source.getKey());
          out.text(source.getValue().path());
          out.text(source.getValue().text());
        });
  }

  private void workTreePaths(Encoder out) {
    out.list(
        new TreeMap<>(result.sources()).entrySet(),
        source -> {
          out.text(source.getKey());
          out.text(source.getValue().workTreePath());
        });
  }

  private static void hashes(Map<String, String> builds, Encoder out) {
    out.list(
        new TreeMap<>(builds).entrySet(),
        build -> {
          out.text(build.getKey());
          out.text(build.getValue());
        });
  }
}
