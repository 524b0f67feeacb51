package dev.faultline.spectra;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Everything that one run found out. Copy it with its {@code with} methods, which keep all the
 * rest.
 *
 * @param elements every line of production code, run or not, ordered by location
 * @param rows the tests in the order they ran, skipped ones included
 * @param outside the elements that class initializers and class-level fixtures ran
 * @param sources production and test sources by package path; a file may be missing
 * @param builds a hash of each production class file, by binary name
 * @param warnings what the user should know about the run
 * @param structure methods, branches and def-use pairs
 * @param facts everything else that is known of the run
 */
@Api
public record Result(
    List<Element> elements,
    List<Row> rows,
    ElementSet outside,
    Map<String, SourceFile> sources,
    Map<String, String> builds,
    List<String> warnings,
    Structure structure,
    Facts<Result> facts) {
  public Result {
    elements = List.copyOf(elements);
    rows = List.copyOf(rows);
    sources = Map.copyOf(sources);
    builds = Map.copyOf(builds);
    warnings = List.copyOf(warnings);
  }

  public Result with(Structure measured) {
    return new Result(elements, rows, outside, sources, builds, warnings, measured, facts);
  }

  public <T> Result with(Fact<Result, T> fact, T value) {
    return withFacts(facts.with(fact, value));
  }

  public Result withFacts(Facts<Result> facts) {
    return new Result(elements, rows, outside, sources, builds, warnings, structure, facts);
  }

  public Result withRows(List<Row> rows) {
    return new Result(elements, rows, outside, sources, builds, warnings, structure, facts);
  }

  public Result withOutside(ElementSet outside) {
    return new Result(elements, rows, outside, sources, builds, warnings, structure, facts);
  }

  public Result withSources(Map<String, SourceFile> sources) {
    return new Result(elements, rows, outside, sources, builds, warnings, structure, facts);
  }

  public Result withWarnings(List<String> warnings) {
    return new Result(elements, rows, outside, sources, builds, warnings, structure, facts);
  }

  /**
   * Why the run is red whatever its rows say, in sentences: tests are missing, or the build failed
   * for another reason than a test. They are not among the warnings.
   */
  public List<String> problems() {
    return facts.get(Fact.PROBLEMS);
  }

  /** Adds to the {@link #problems()}. */
  public Result withProblems(List<String> more) {
    return with(
        Fact.PROBLEMS, Stream.concat(problems().stream(), more.stream()).distinct().toList());
  }

  /** Whether a test failed, tests are missing, or the build would fail without Faultline. */
  public boolean isRed() {
    return !problems().isEmpty() || rows.stream().anyMatch(Row::failed);
  }

  /** What to tell in place of suspects when no row failed. Only a green run is called so. */
  public String withoutFailures() {
    return problems().isEmpty()
        ? "No test failed, so no line is suspect."
        : "The run is red, but no failing test was recorded, so no line is suspect.";
  }

  /** Whether only the test classes that had a failure ran. See {@link Partial}. */
  public boolean isPartial() {
    return !facts.get(Fact.PARTIAL).equals(Partial.WHOLE);
  }

  /**
   * This result, for a use that would mislead with a part of the suite.
   *
   * @param use what the user calls it, such as {@code coverage}
   * @throws InputException if it is partial
   */
  public Result requireWhole(String use) {
    if (isPartial()) {
      throw new InputException(
          use
              + " needs the whole suite, and a result of --failed holds only the test classes that"
              + " had a failure. Run 'faultline run' without --failed, or with --focus failures.");
    }
    return this;
  }

  /** What changed since the revision that the run was given. */
  public Changes changes() {
    return facts.get(Fact.CHANGES);
  }

  /**
   * Where a line's file lies on disk, relative to the root of the Git work tree, or without one to
   * the project. Empty if the source is unknown.
   */
  public String path(Location location) {
    SourceFile source = sources.get(location.file());
    return source == null ? "" : source.workTreePath();
  }
}
