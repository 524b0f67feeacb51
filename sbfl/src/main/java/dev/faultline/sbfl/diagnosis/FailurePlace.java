package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.StackFrame;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the line of test code at which a reader would look for a failure. */
final class FailurePlace {
  private FailurePlace() {}

  /**
   * The test's own method comes first. A rule or an extension fails a test after that method has
   * ended, so next come the test's file, in which its chains may start, and then any test code.
   */
  static Optional<Location> of(Row row, UserCode owners) {
    String method = row.id().replaceFirst("^[^#]*#", "").replaceFirst("(?s)\\[.*", "");
    List<StackFrame> frames =
        FailureParts.of(row.failure()).chain().stream()
            .flatMap(thrown -> thrown.frames().stream())
            .toList();
    List<Location> checks =
        row.criteria().stream().filter(check -> !check.held()).map(Criterion::location).toList();
    List<Location> near = Stream.concat(checks.stream(), lines(frames, frame -> true)).toList();
    return Stream.of(
            lines(frames, frame -> isIn(method, frame)).filter(owners::isTest),
            Stream.concat(near.stream(), row.chains().stream().map(Step::location))
                .filter(line -> UserCode.stem(line).equals(UserCode.stem(row))),
            near.stream().filter(owners::isTest),
            checks.stream())
        .flatMap(lines -> lines.filter(line -> !line.file().isEmpty()).limit(1))
        .findFirst();
  }

  /** A lambda's body is part of the method in which it is written. */
  private static boolean isIn(String method, StackFrame frame) {
    return frame.method().equals(method)
        || frame.method().startsWith("lambda$" + method + "$")
        || frame.method().startsWith(method + "$lambda");
  }

  private static Stream<Location> lines(List<StackFrame> frames, Predicate<StackFrame> wanted) {
    return frames.stream().filter(wanted).flatMap(frame -> frame.line().stream());
  }
}
