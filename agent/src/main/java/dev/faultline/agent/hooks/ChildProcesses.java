package dev.faultline.agent.hooks;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Map;
import net.bytebuddy.asm.Advice;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the agent from the processes that tests start, whose output it would change. The engine
 * reaches a command's JVMs through two variables, and notes in two more what it put in front.
 */
public final class ChildProcesses implements ClassFileTransformer {
  private static final String ADDED_TO = "FAULTLINE_ADDED_TO_";
  private static final String[] VARIABLES = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"};

  private ChildProcesses() {}

  static boolean wouldInherit() {
    return System.getenv(ADDED_TO + VARIABLES[0]) != null;
  }

  static void install(Instrumentation instrumentation) throws UnmodifiableClassException {
    instrumentation.addTransformer(new ChildProcesses(), /* canRetransform= */ true);
    instrumentation.retransformClasses(ProcessBuilder.class);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    return name != null && redefined != null && name.equals("java/lang/ProcessBuilder")
        ? Weaver.weave(loader, name, bytes, Collections.singletonList("start"), BeforeStart.class)
        : null;
  }

  /** A build's own children keep the agent, since they may be its test JVMs. */
  public static void starting(ProcessBuilder process) {
    if (!isTesting()) {
      return;
    }
    Map<String, String> environment = process.environment();
    for (String variable : VARIABLES) {
      String ours = System.getenv(ADDED_TO + variable);
      String value = environment.get(variable);
      environment.remove(ADDED_TO + variable);
      if (ours != null && value != null && value.contains(ours)) {
        String theirs = value.replace(ours, "").trim();
        if (theirs.isEmpty()) {
          environment.remove(variable);
        } else {
          environment.put(variable, theirs);
        }
      }
    }
  }

  private static boolean isTesting() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (Completion.isFramework(frame.getClassName())) {
        return true;
      }
    }
    return !OpenTests.all().isEmpty();
  }

  private static final class BeforeStart {
    @SuppressWarnings("UnusedMethod") // Byte Buddy copies it.
    @Advice.OnMethodEnter(suppress = Throwable.class)
    static void enter(@Advice.This ProcessBuilder process) {
      starting(process);
    }
  }
}
