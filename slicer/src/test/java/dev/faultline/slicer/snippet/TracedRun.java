package dev.faultline.slicer.snippet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.agent.instrument.ClassFilter;
import dev.faultline.agent.instrument.Mode;
import dev.faultline.agent.instrument.ProbeTransformer;
import dev.faultline.agent.runtime.Recorder;
import dev.faultline.agent.runtime.Span;
import dev.faultline.agent.runtime.Tests;
import dev.faultline.slicer.JvmSlicer;
import dev.faultline.slicer.Program;
import dev.faultline.slicer.Slicer;
import dev.faultline.slicer.Workers;
import dev.faultline.slicer.library.UserModels;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceListener;
import dev.faultline.trace.TraceReader;
import dev.faultline.trace.TracedClass;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Runs a snippet's classes under the agent's instrumenter and recorder, and slices the trace. */
final class TracedRun extends ClassLoader implements TraceListener {
  private static final ProbeTransformer PROBES =
      new ProbeTransformer(new ClassFilter(List.of("snippet.*"), List.of()), Mode.SLICE);

  /** The recorder declares each type once in a JVM, but each snippet has a slicer of its own. */
  private static final List<Consumer<JvmSlicer>> TYPES = new ArrayList<>();

  /** A thread that an earlier snippet left behind may still run its code. */
  private static final List<TracedClass> EARLIER = new ArrayList<>();

  final Lines lines = new Lines();
  final List<Execution> executions = new ArrayList<>();
  private final Map<String, byte[]> classes;
  private final long budget;
  JvmSlicer slicer;

  TracedRun(Map<String, byte[]> classes, long budget) {
    super(TracedRun.class.getClassLoader());
    this.classes = classes;
    this.budget = budget;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!classes.containsKey(name)) {
      throw new ClassNotFoundException(name);
    }
    byte[] probed = PROBES.transform(this, name.replace('.', '/'), null, null, classes.get(name));
    return defineClass(name, probed, 0, probed.length);
  }

  TracedRun run(int tests, int timeoutMillis) throws Exception {
    Path traces = Files.createTempDirectory("snippet");
    Recorder.start(traces.toFile(), false, budget, false, null);
    Class<?> testClass = loadClass("snippet.CodeTest");
    Tests.enterClass(testClass.getName());
    testClass.getMethod("fixture").invoke(null);
    for (int i = 0; i < tests; i++) {
      runTest(testClass.getMethod("test" + i), i == tests - 1 ? timeoutMillis : 0);
    }
    slice(traces);
    Files.delete(traces);
    return this;
  }

  private static void runTest(Method test, int timeoutMillis) throws Exception {
    Span span = Tests.start("snippet.CodeTest#" + test.getName());
    FutureTask<Object> task = new FutureTask<>(() -> test.invoke(null));
    if (timeoutMillis == 0) {
      task.run();
    } else {
      Thread thread = new Thread(task);
      thread.setDaemon(true);
      thread.start();
    }
    try {
      task.get(timeoutMillis, TimeUnit.MILLISECONDS);
      finish(span, "PASSED", "");
    } catch (TimeoutException e) {
      finish(span, "TIMED_OUT", e.toString());
    } catch (ExecutionException e) {
      finish(span, "FAILED", ((InvocationTargetException) e.getCause()).getCause().toString());
    }
  }

  /** By reflection, since the agent's jar has its own, relocated copy of the verdicts. */
  private static void finish(Span span, String verdict, String failure) throws Exception {
    for (Method method : Tests.class.getMethods()) {
      if (method.getName().equals("finish") && method.getParameterCount() == 3) {
        Object constant = method.getParameterTypes()[1].getField(verdict).get(null);
        method.invoke(null, span, constant, failure);
      }
    }
  }

  private void slice(Path traces) throws IOException {
    List<ClassCode> code = new ArrayList<>();
    classes.forEach(
        (name, bytes) ->
            code.add(
                new ClassCode(
                    bytes, name.contains("CodeTest") ? Role.TEST : Role.PRODUCTION, lines)));
    Slicer shared =
        new Slicer(
            new Program(new CodeBase(code, lines), UserModels.NONE),
            (span, test) -> executions.add(span));
    try (Workers workers = new Workers(1);
        JvmSlicer jvm = new JvmSlicer(shared, workers, false, () -> {});
        TraceReader reader = new TraceReader(traces, TraceReader.jvms(traces).get(0), true, this)) {
      slicer = jvm;
      TYPES.forEach(type -> type.accept(jvm));
      for (TracedClass earlier : EARLIER) {
        jvm.tracedClass(earlier);
      }
      reader.finish();
      jvm.settle();
      assertThat(jvm.warnings()).isEmpty();
    }
  }

  @Override
  public void tracedClass(TracedClass traced) throws IOException {
    slicer.tracedClass(traced);
    String name = "earlier" + traced.firstSite;
    EARLIER.add(new TracedClass(name, "", traced.bytes, traced.firstSite, traced.methods));
  }

  @Override
  public void type(int id, List<String> superclasses, List<String> interfaces) {
    TYPES.add(jvm -> jvm.type(id, superclasses, interfaces));
    slicer.type(id, superclasses, interfaces);
  }

  @Override
  public void span(RecordedSpan span) {
    slicer.span(span);
  }

  @Override
  public void warning(String message) {
    slicer.warning(message);
  }
}
