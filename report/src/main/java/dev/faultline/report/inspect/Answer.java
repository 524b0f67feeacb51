package dev.faultline.report.inspect;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.faultline.spectra.Location;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link Question}, in the shape of its JSON.
 *
 * @param summary one sentence
 * @param total how many executions or calls there are, listed or not
 * @param guards for code that did not run, the executions that turned away from it
 * @param trail for one value, the executions that it came through, the latest first
 * @param ranges for a line that ran more often than is listed, the values that it went through
 * @param next places that can be asked next
 * @param gaps by an execution's id, how many were passed over just before it
 * @param excerpt for a line, the source around it
 */
@JsonInclude(NON_NULL)
public record Answer(
    String test,
    String summary,
    int total,
    List<Execution> executions,
    @Nullable List<Execution> guards,
    @Nullable List<Call> calls,
    @JsonInclude(NON_EMPTY) List<Execution> trail,
    @JsonInclude(NON_EMPTY) List<Range> ranges,
    @JsonInclude(NON_EMPTY) List<String> notes,
    List<Next> next,
    @JsonInclude(NON_EMPTY) Map<String, Integer> gaps,
    @JsonIgnore @Nullable Excerpt excerpt) {

  Answer(
      String test,
      String summary,
      int total,
      List<Execution> executions,
      @Nullable List<Execution> guards,
      @Nullable List<Call> calls,
      List<Execution> trail,
      List<Range> ranges,
      List<String> notes,
      List<Next> next) {
    this(
        test,
        summary,
        total,
        executions,
        guards,
        calls,
        trail,
        ranges,
        notes,
        next,
        Map.of(),
        null);
  }

  Answer with(Excerpt around) {
    return new Answer(
        test, summary, total, executions, guards, calls, trail, ranges, notes, next, gaps, around);
  }

  /**
   * One execution of a line.
   *
   * @param origin the fixture or earlier test in which it ran; empty for the test itself
   * @param slice whether the failure depends on it
   * @param called the traced methods that it called and that gave it no value
   * @param guard the execution of the branch or the call because of which it ran
   */
  @JsonInclude(NON_EMPTY)
  public record Execution(
      String id,
      String path,
      int line,
      @JsonIgnore Location location,
      String source,
      String occurrence,
      String origin,
      boolean slice,
      @JsonInclude List<Named> read,
      @JsonInclude List<Named> written,
      List<String> tested,
      String thrown,
      List<Callee> called,
      String guard,
      @Nullable List<StackFrame> stack,
      @JsonInclude(NON_NULL) @Nullable List<Named> variables) {}

  /**
   * A variable, a field, an element or a call's result.
   *
   * @param value empty if it was not recorded
   * @param from the execution that made the value
   * @param members an object's fields or a container's first elements, as they were then
   */
  @JsonInclude(NON_EMPTY)
  public record Named(String name, String value, String from, List<Named> members) {}

  /** A call that an execution made; {@code id} is its first execution. */
  public record Callee(String method, String id) {}

  /** An execution on the stack. */
  public record StackFrame(
      String id, String method, String path, int line, @JsonIgnore Location location) {}

  /**
   * One call of a method.
   *
   * @param id its first execution
   * @param caller the execution that made the call
   * @param end its last execution
   */
  @JsonInclude(NON_EMPTY)
  public record Call(
      String id,
      String method,
      String origin,
      boolean slice,
      String caller,
      @JsonInclude List<Named> arguments,
      String result,
      String thrown,
      String end) {}

  /** {@code least} and {@code most} are empty unless the values are whole numbers. */
  @JsonInclude(NON_EMPTY)
  public record Range(String name, String first, String last, String least, String most) {}

  /** A place to ask, and what it would tell. */
  public record Next(String place, String about) {}
}
