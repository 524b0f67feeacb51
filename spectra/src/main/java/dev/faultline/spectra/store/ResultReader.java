package dev.faultline.spectra.store;

import static dev.faultline.spectra.store.FormatException.require;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns the sections of {@link ResultWriter} back into a result. */
final class ResultReader {
  private record Test(
      String id, Outcome outcome, Status status, String reason, long nanos, String failure) {
    boolean failed() {
      return outcome == Outcome.FAILED;
    }
  }

  private final SectionFile file;
  private final Set<Part> parts;
  private final List<Element> elements;
  private final List<Test> tests;

  ResultReader(SectionFile file, Set<Part> parts) {
    this.file = file;
    this.parts = parts;
    this.elements = file.read("elements", in -> in.list(() -> element(in)));
    this.tests = file.read("tests", in -> in.list(() -> test(in)));
  }

  Result result() {
    return new Result(
        elements,
        rows(),
        file.read("outside", in -> in.set(ElementSet.EMPTY, elements.size())),
        parts.contains(Part.SOURCES) ? sources() : Map.of(),
        file.read("builds", in -> map(in, in::text)),
        file.read("warnings", in -> in.list(in::text)),
        parts.contains(Part.STRUCTURE) && file.has("structure")
            ? file.read(
                "structure",
                in ->
                    StructureSection.read(
                        in, elements.size(), tests.stream().map(Test::id).toList()))
            : Structure.UNKNOWN,
        FactSection.read(FactSections.OF_RESULT, 1, file).get(0));
  }

  private Map<String, SourceFile> sources() {
    Map<String, SourceFile> sources = file.read("sources", in -> map(in, () -> source(in)));
    if (file.has("work-tree-paths")) {
      Map<String, String> paths = file.read("work-tree-paths", in -> map(in, in::text));
      sources.replaceAll(
          (name, source) ->
              new SourceFile(source.path(), source.text(), paths.getOrDefault(name, "")));
    }
    return sources;
  }

  /** Without a section of work tree paths, the project is the root of its work tree. */
  private static SourceFile source(Decoder in) {
    String path = in.text();
    return new SourceFile(path, in.text(), path);
  }

  private List<Row> rows() {
    List<ElementSet> hit = file.read("hit", this::hit);
    List<Counts> counts = perTest(Part.COUNTS, "counts", Counts.UNKNOWN, in -> counts(in, hit));
    List<Slice> slices = perTest(Part.SLICES, "slices", Slice.EMPTY, this::slices);
    List<List<Criterion>> failedCriteria =
        perTest(Part.FAILED_CRITERIA, "failed-criteria", List.of(), in -> criteria(true, in));
    List<List<Criterion>> passedCriteria =
        perTest(Part.PASSED_CRITERIA, "passed-criteria", List.of(), in -> criteria(false, in));
    List<List<Step>> chains =
        observed(
            perTest(
                Part.CHAINS,
                "chains",
                List.of(),
                in -> tests.stream().map(test -> chains(in)).toList()));
    List<Facts<Row>> facts = FactSection.read(FactSections.OF_ROWS, tests.size(), file);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < tests.size(); i++) {
      Test test = tests.get(i);
      Row row =
          new Row(
              test.id(),
              test.outcome(),
              test.status(),
              test.reason(),
              test.nanos(),
              test.failure(),
              hit.get(i),
              counts.get(i),
              slices.get(i),
              (test.failed() ? failedCriteria : passedCriteria).get(i),
              chains.get(i),
              facts.get(i));
      rows.add(file.version == 1 ? FormatOneFacts.addTo(row) : row);
    }
    if (parts.contains(Part.CHAINS)) {
      rows.forEach(FactSections::checkSteps);
    }
    return rows;
  }

  private List<List<Step>> observed(List<List<Step>> chains) {
    if (!parts.contains(Part.CHAINS) || !file.has("values")) {
      return chains;
    }
    return file.read(
        "values",
        in ->
            chains.stream()
                .map(steps -> steps.stream().map(step -> step.with(observation(in))).toList())
                .toList());
  }

  private Observation observation(Decoder in) {
    return new Observation(
        in.text(),
        in.below(Integer.MAX_VALUE + 1L),
        in.below(Integer.MAX_VALUE + 1L),
        file.version < 3 ? -1 : in.below(Integer.MAX_VALUE + 1L) - 1);
  }

  /** One value for each test: the empty one, if the section is not wanted or not there. */
  private <T> List<T> perTest(Part part, String name, T empty, Function<Decoder, List<T>> reader) {
    return parts.contains(part) && file.has(name)
        ? file.read(name, reader)
        : Collections.nCopies(tests.size(), empty);
  }

  static Element element(Decoder in) {
    return new Element(in.location(), new Method(in.text(), in.text(), in.text()));
  }

  private static Test test(Decoder in) {
    return new Test(
        in.text(),
        in.constant(Outcome.class),
        in.constant(Status.class),
        in.text(),
        in.number(),
        in.text());
  }

  private List<ElementSet> hit(Decoder in) {
    List<ElementSet> sets = new ArrayList<>();
    ElementSet previous = ElementSet.EMPTY;
    while (sets.size() < tests.size()) {
      previous = in.set(previous, elements.size());
      sets.add(previous);
    }
    return sets;
  }

  private static List<Counts> counts(Decoder in, List<ElementSet> hit) {
    List<Counts> seen = new ArrayList<>();
    List<Counts> all = new ArrayList<>();
    for (ElementSet set : hit) {
      Counts counts = in.shared(seen, () -> executions(in));
      require(counts.fit(set), "counts do not fit their test");
      all.add(counts);
    }
    return all;
  }

  private static Counts executions(Decoder in) {
    int[] executions = new int[in.length()];
    for (int i = 0; i < executions.length; i++) {
      executions[i] = in.below(Integer.MAX_VALUE + 1L);
    }
    return Counts.of(executions);
  }

  private List<Slice> slices(Decoder in) {
    List<Slice> slices = new ArrayList<>();
    Slice previous = Slice.EMPTY;
    while (slices.size() < tests.size()) {
      previous = slice(previous, in);
      slices.add(previous);
    }
    return slices;
  }

  private List<List<Criterion>> criteria(boolean failed, Decoder in) {
    List<List<Criterion>> all = new ArrayList<>();
    Slice previous = Slice.EMPTY;
    for (Test test : tests) {
      List<Criterion> criteria = new ArrayList<>();
      for (int left = test.failed() == failed ? in.length() : 0; left > 0; left--) {
        Criterion criterion =
            new Criterion(
                in.constant(Criterion.Kind.class), in.location(), in.flag(), slice(previous, in));
        criteria.add(criterion);
        previous = criterion.slice();
      }
      all.add(criteria);
    }
    return all;
  }

  private Slice slice(Slice previous, Decoder in) {
    return new Slice(
        in.set(previous.lines(), elements.size()),
        in.set(previous.relevant(), elements.size()),
        in.set(previous.inherited(), elements.size()));
  }

  private static List<Step> chains(Decoder in) {
    List<Step> steps = new ArrayList<>();
    for (int left = in.length(); left > 0; left--) {
      int parent = in.below(steps.size() + 1L) - 1;
      steps.add(
          new Step(
              parent,
              in.location(),
              in.constant(Step.Dependence.class),
              in.text(),
              in.text(),
              Observation.NONE));
    }
    return steps;
  }

  static <V> Map<String, V> map(Decoder in, Supplier<V> readValue) {
    Map<String, V> map = new HashMap<>();
    for (int left = in.length(); left > 0; left--) {
      map.put(in.text(), readValue.get());
    }
    return map;
  }
}
