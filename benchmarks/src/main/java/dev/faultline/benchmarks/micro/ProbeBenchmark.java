package dev.faultline.benchmarks.micro;

import dev.faultline.benchmarks.subjects.Workload;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The time of one posting of the workload, under whichever agent the fork was given. Each iteration
 * is one test, so that its budget starts anew.
 */
@State(Scope.Thread)
public class ProbeBenchmark {
  static final String CLASSES = "faultline.workload";
  static final String TRACED = "faultline.traced";

  private static final int POSTINGS = 100_000;

  private IntUnaryOperator ledger = IntUnaryOperator.identity();
  private @Nullable Object span;

  @Setup(Level.Trial)
  public void load() throws ReflectiveOperationException, IOException {
    URL[] classes = {Path.of(System.getProperty(CLASSES, "")).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes)) {
      ledger =
          loader
              .loadClass(Workload.CLASS_NAME)
              .asSubclass(IntUnaryOperator.class)
              .getConstructor()
              .newInstance();
    }
  }

  @Setup(Level.Iteration)
  public void startTest() throws ReflectiveOperationException {
    if (Boolean.getBoolean(TRACED)) {
      span = boundary("start").invoke(null, "Probe#posting");
    }
  }

  @TearDown(Level.Iteration)
  public void finishTest() throws ReflectiveOperationException {
    if (span != null) {
      Method finish = boundary("finish");
      finish.invoke(null, span, finish.getParameterTypes()[1].getField("PASSED").get(null), "");
    }
  }

  @Benchmark
  @OperationsPerInvocation(POSTINGS)
  public int posting() {
    return ledger.applyAsInt(POSTINGS);
  }

  // By reflection, since the agent's jar relocates the types in these methods' signatures.
  private static Method boundary(String name) throws ClassNotFoundException {
    return Arrays.stream(Class.forName("dev.faultline.agent.runtime.Tests").getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
