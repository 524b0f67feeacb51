package dev.faultline.agent;

import dev.faultline.agent.hooks.FailureNotes;
import dev.faultline.agent.hooks.ForkFile;
import dev.faultline.agent.hooks.FrameworkHooks;
import dev.faultline.agent.hooks.RunKeys;
import dev.faultline.agent.hooks.WovenClasses;
import dev.faultline.agent.instrument.ClassFilter;
import dev.faultline.agent.instrument.Frameworks;
import dev.faultline.agent.instrument.Mode;
import dev.faultline.agent.instrument.ProbeTransformer;
import dev.faultline.agent.runtime.Allowance;
import dev.faultline.agent.runtime.Recorder;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;

/** Wires the recorder, the probes and the framework hooks together. */
public final class Agent {
  /** For a run of a build in which nothing is traced, but only some tests are wanted. */
  private static final String SELECT_ONLY = "select";

  private static boolean started;

  private Agent() {}

  /** Does nothing the second time: a build may pass the agent both by flag and by environment. */
  public static synchronized void start(String arguments, Instrumentation instrumentation)
      throws IOException, UnmodifiableClassException {
    if (started) {
      return;
    }
    if (arguments.equals(SELECT_ONLY)) {
      FrameworkHooks.install(instrumentation, WovenClasses.NONE);
      return;
    }
    AgentOptions options = AgentOptions.parse(arguments);
    // Values are not masked yet, and a run that is killed leaves its traces behind.
    byte[] key = options.mode == Mode.VALUES ? RunKeys.forTraces() : null;
    Recorder.start(options.out, options.mode == Mode.HIT, options.budget, options.keepLast, key);
    started = true;
    Recorder.limitPassingTests(new Allowance(options.favoured, AgentOptions.PASSING_WORDS));
    if (!options.forks.isEmpty()) {
      ForkFile.startIn(new File(options.forks));
    }
    if (options.mode != Mode.HIT) {
      FailureNotes.install(instrumentation, options.project, options.mode == Mode.VALUES);
    }
    ClassFilter filter =
        new ClassFilter(
            options.include, options.exclude, options.modelled, new Frameworks(options.project));
    FrameworkHooks.install(instrumentation, new WovenClasses(options.woven));
    // The JVM calls a transformer that can retransform after all that cannot, such as JaCoCo's.
    instrumentation.addTransformer(
        new ProbeTransformer(filter, options.mode), LaterAgents.includeJacoco());
  }
}
