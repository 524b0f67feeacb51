package dev.faultline.engine.proof.scratch;

import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.Result;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The run whose failures are to be proved.
 *
 * @param tracingIn the same settings for a copy of the project, with masks for its files
 * @param build what the user asked of the tests' JVM, if a build tool ran them
 * @param run its workspace: cancelling its processes ends all trials
 */
public record Setting(
    Result result,
    List<Fork> forks,
    Tracing tracing,
    Function<Path, Tracing> tracingIn,
    Optional<TestJvm> build,
    Workspace run) {
  /** No single trial outlasts this, whatever the other limits allow. */
  static final Duration LONGEST = Duration.ofMinutes(15);
}
