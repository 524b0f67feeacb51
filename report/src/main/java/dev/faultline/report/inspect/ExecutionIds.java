package dev.faultline.report.inspect;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.Optional;

/**
 * Spells the ids of executions, such as {@code @41}. The digits before the last seven tell the
 * test, so that an id needs no {@code --test}. The first failing test has none.
 */
public record ExecutionIds(long base) {
  private static final long PER_TEST = 10_000_000;

  public static ExecutionIds of(Result result, Row row) {
    boolean first =
        firstFailing(result).filter(failing -> failing.id().equals(row.id())).isPresent();
    return new ExecutionIds(
        first
            ? 0
            : PER_TEST * (1 + result.rows().stream().map(Row::id).toList().indexOf(row.id())));
  }

  private static Optional<Row> firstFailing(Result result) {
    return result.rows().stream().filter(Row::failed).findFirst();
  }

  static Optional<Row> testOf(long id, Result result) {
    long number = id / PER_TEST;
    return number == 0 ? firstFailing(result) : result.rows().stream().skip(number - 1).findFirst();
  }

  static int instanceOf(long id) {
    return (int) (id % PER_TEST);
  }

  /** Empty for -1, which stands for no execution. */
  public String of(int execution) {
    return execution < 0 ? "" : "@" + (base + execution);
  }
}
