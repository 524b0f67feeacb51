package dev.faultline.benchmarks.speed;

import dev.faultline.benchmarks.process.Meter;
import dev.faultline.benchmarks.process.PlainTests.Ended;
import dev.faultline.benchmarks.process.Usage;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.trace.TraceFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Times the {@code faultline} command on one subject, as a user would call it. */
final class FaultlineTrials {
  private final Setup setup;
  private final Subject subject;

  /** The last full run, which left its result behind. */
  private @Nullable Trial sliced;

  FaultlineTrials(Setup setup, Subject subject) {
    this.setup = setup;
    this.subject = subject;
  }

  Trial hitOnly() throws IOException, InterruptedException {
    return run(Tool.HIT_ONLY, List.of("--hit-only"));
  }

  Trial full() throws IOException, InterruptedException {
    sliced = run(Tool.FAULTLINE, setup.faultlineArgs());
    return sliced;
  }

  Trial byDefault() throws IOException, InterruptedException {
    return run(Tool.DEFAULT, setup.faultlineArgs());
  }

  Trial earlier() throws IOException, InterruptedException {
    return run(Tool.EARLIER, setup.faultlineArgs());
  }

  /** Leaves the result from which {@link #failed} starts, and says whether a test fails. */
  boolean findFailures() throws IOException, InterruptedException {
    setup.workspace().fresh("runs/" + Tool.FAILED);
    failed();
    // This run archives the classes that the first one loaded, so that no timed run has to.
    return failed().tests().stream().anyMatch(test -> test.outcome() == Outcome.FAILED);
  }

  Trial failed() throws IOException, InterruptedException {
    return run(Tool.FAILED, List.of("--failed"));
  }

  Trial focus() throws IOException, InterruptedException {
    return run(Tool.FOCUS, List.of("--focus=failures"));
  }

  Trial rank() throws IOException, InterruptedException {
    Trial full = sliced == null ? full() : sliced;
    Path out = setup.workspace().kept("runs/" + Tool.FAULTLINE).resolve("out");
    Meter meter = new Meter(setup.workspace().fresh("runs/rank"), subject.workdir(), file -> false);
    Usage usage = meter.run(List.of(setup.launcher().toString(), "rank", out.toString()), Map.of());
    return new Trial(usage, full.resultBytes(), full.tests(), null);
  }

  private Trial run(Tool tool, List<String> options) throws IOException, InterruptedException {
    String name = "runs/" + tool;
    Path scratch =
        tool == Tool.FAILED ? setup.workspace().kept(name) : setup.workspace().fresh(name);
    Path out = scratch.resolve("out");
    Path launcher =
        tool == Tool.EARLIER ? Objects.requireNonNull(setup.earlier()) : setup.launcher();
    List<String> command = new ArrayList<>(List.of(launcher.toString(), "run"));
    command.add("--classes=" + subject.classes());
    command.add("--test-classes=" + subject.testClasses());
    command.add("--classpath=" + Subject.join(subject.libraries()));
    command.add("--tests=" + String.join(",", subject.tests()));
    command.add("--workdir=" + subject.workdir());
    command.add("--java-home=" + setup.javaHome());
    command.add("--out=" + out);
    if (!tool.diagnoses()) {
      command.addAll(List.of("--no-rerun", "--no-report"));
    }
    subject.jvmArgs().forEach(flag -> command.add("--jvm-arg=" + flag));
    command.addAll(options);
    Meter meter = new Meter(scratch, subject.workdir(), file -> file.endsWith(TraceFormat.SUFFIX));
    Usage usage = meter.run(command, Map.of());
    Result result = ResultStore.read(out, Set.of(Part.SLICES));
    return new Trial(
        usage,
        Files.size(out.resolve(ResultStore.FILE_NAME)),
        result.rows().stream().map(row -> new Ended(row.id(), row.outcome())).toList(),
        tool == Tool.FAULTLINE ? SliceSizes.of(result) : null);
  }
}
