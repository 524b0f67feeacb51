package dev.faultline.benchmarks.speed;

import dev.faultline.benchmarks.process.Meter;
import dev.faultline.benchmarks.process.PlainTests;
import dev.faultline.benchmarks.process.Usage;
import dev.faultline.benchmarks.subjects.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Runs the tools on one subject in rounds, so that a change in load meets them all. */
public final class Race {
  private static final String JACOCO = "org.jacoco:org.jacoco.agent:0.8.16:runtime";

  private final Setup setup;
  private final Subject subject;
  private final Consumer<String> progress;
  private final FaultlineTrials faultline;

  public Race(Setup setup, Subject subject, Consumer<String> progress) {
    this.setup = setup;
    this.subject = subject;
    this.progress = progress;
    faultline = new FaultlineTrials(setup, subject);
  }

  /** The plain run always takes part, and starts the first round. Later rounds rotate the order. */
  public List<Standing> run(Collection<Tool> wanted, int rounds)
      throws IOException, InterruptedException {
    Set<Tool> tools = EnumSet.of(Tool.PLAIN);
    tools.addAll(wanted);
    if (setup.earlier() == null) {
      tools.remove(Tool.EARLIER);
    } else {
      tools.add(Tool.EARLIER);
    }
    if (subject.usesPlatform() && tools.removeIf(Tool::isGzoltar)) {
      progress.accept(
          subject.name() + ": GZoltar 1.7.3 cannot run JUnit 5 tests, so it is left out");
    }
    if (tools.stream().anyMatch(Tool::needsFailure) && !faultline.findFailures()) {
      tools.removeIf(Tool::needsFailure);
      progress.accept(subject.name() + ": no test fails, so --failed and --focus are left out");
    }
    List<Tool> order = new ArrayList<>(tools);
    List<Trial> plain = new ArrayList<>();
    Map<Tool, List<Trial>> trials = new EnumMap<>(Map.of(Tool.PLAIN, plain));
    for (int round = 1; round <= rounds; round++) {
      for (Tool tool : order) {
        Trial trial = trial(tool, plain);
        trials.computeIfAbsent(tool, key -> new ArrayList<>()).add(trial);
        progress.accept(
            String.format(
                Locale.ROOT,
                "%s, round %d of %d, %s: %.2f s of CPU",
                subject.name(),
                round,
                rounds,
                tool,
                trial.usage().cpuSeconds()));
      }
      Collections.rotate(order, -1);
    }
    return trials.entrySet().stream()
        .map(entry -> new Standing(subject.name(), entry.getKey(), entry.getValue(), plain))
        .toList();
  }

  private Trial trial(Tool tool, List<Trial> plain) throws IOException, InterruptedException {
    return switch (tool) {
      case PLAIN, JACOCO -> junit(tool);
      case HIT_ONLY -> faultline.hitOnly();
      case FAULTLINE -> faultline.full();
      case DEFAULT -> faultline.byDefault();
      case EARLIER -> faultline.earlier();
      case FAILED -> faultline.failed();
      case FOCUS -> faultline.focus();
      case RANK -> faultline.rank();
      case GZOLTAR_SHARED, GZOLTAR_ISOLATED ->
          new GzoltarTrials(setup, subject).run(tool, plain.get(0).tests());
    };
  }

  private Trial junit(Tool tool) throws IOException, InterruptedException {
    Path scratch = setup.workspace().fresh("runs/" + tool);
    Path dump = scratch.resolve("jacoco.exec");
    List<String> agent =
        tool == Tool.JACOCO
            ? List.of("-javaagent:" + setup.workspace().jar(JACOCO) + "=destfile=" + dump)
            : List.of();
    PlainTests tests = new PlainTests(subject.plusJvmArgs(agent), scratch);
    Meter meter = new Meter(scratch, subject.workdir(), file -> false);
    Usage usage = meter.run(tests.command(setup.javaHome()), Map.of());
    return new Trial(usage, agent.isEmpty() ? 0 : Files.size(dump), tests.ended(), null);
  }
}
