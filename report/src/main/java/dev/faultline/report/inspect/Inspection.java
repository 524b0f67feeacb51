package dev.faultline.report.inspect;

import dev.faultline.report.lookup.TestLookup;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.Part;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers questions about one result, and keeps the latest recording open. Not thread-safe. */
public final class Inspection {
  /** The parts of a stored result that it reads. */
  public static final Set<Part> NEEDS = Set.of(Part.SLICES, Part.SOURCES);

  private final OnDemand onDemand;
  private final boolean needsValues;
  private Result result;
  private @Nullable Answers open;

  /** Records a test that has no recording yet. */
  @FunctionalInterface
  public interface OnDemand {
    /** Returns the result with the test's recording; throws {@link InputException} if it cannot. */
    Result record(Row test) throws IOException;
  }

  /** With {@code needsValues}, a test whose recording has none is recorded again too. */
  public Inspection(Result result, OnDemand onDemand, boolean needsValues) {
    this.needsValues = needsValues;
    this.result = result;
    this.onDemand = onDemand;
  }

  /** One question about a line, for a test whose recording exists. */
  public static Answer ofLine(Result result, Row test, Location line, int top) {
    return new Answers(new Shapes(result, test))
        .line(line, new Question(line.toString(), test.id(), top));
  }

  public Result result() {
    return result;
  }

  /** Throws {@link InputException} if the result has no such place or test. */
  public Answer answer(Question question) throws IOException {
    Place place = Place.parse(question.place(), result);
    Answers answers = open(testFor(question, place));
    if (place instanceof Place.Line line) {
      return answers.line(line.location(), question);
    }
    if (place instanceof Place.Call call) {
      return answers.steps(call, question);
    }
    return place instanceof Place.Member member
        ? answers.member(member, question)
        : answers.execution((Place.Execution) place, question);
  }

  private Row testFor(Question question, Place place) {
    long id =
        place instanceof Place.Execution execution
            ? execution.id()
            : place instanceof Place.Call call ? call.id() : -1;
    if (question.test() != null && (id < 0 || id == ExecutionIds.instanceOf(id))) {
      return TestLookup.find(result, question.test());
    }
    if (id >= 0) {
      return ExecutionIds.testOf(id, result)
          .orElseThrow(
              () ->
                  new InputException(
                      "@" + id + " is no id of this result. Inspect a line to get its ids."));
    }
    ElementSet lines = linesOf(place);
    return result.rows().stream()
        .filter(Row::failed)
        .min(
            Comparator.comparing((Row row) -> !row.recording().exists())
                .thenComparing(row -> row.slice().lines().intersection(lines).size() == 0)
                .thenComparing(row -> row.hit().intersection(lines).size() == 0))
        .orElseThrow(
            () -> new InputException("no test failed. Name the test to inspect with --test."));
  }

  private ElementSet linesOf(Place place) {
    List<Element> all = result.elements();
    return ElementSet.of(
        IntStream.range(0, all.size())
            .filter(
                at ->
                    place instanceof Place.Member member
                        ? member.is(all.get(at).method())
                        : place.equals(new Place.Line(all.get(at).location())))
            .toArray());
  }

  private Answers open(Row test) throws IOException {
    Answers answers = open;
    if (answers == null || !answers.isOf(test)) {
      if (needsValues ? !test.recording().hasValues() : !test.recording().exists()) {
        result = onDemand.record(test);
      }
      answers = new Answers(new Shapes(result, TestLookup.find(result, test.id())));
      open = answers;
    }
    return answers;
  }
}
