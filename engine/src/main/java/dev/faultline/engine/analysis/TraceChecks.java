package dev.faultline.engine.analysis;

import dev.faultline.slicer.library.UserModels;
import dev.faultline.spectra.FailureKind;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceListener;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * Passes a trace on. It gives its verdict to each test that a framework's time limit stopped,
 * collects the signs that tests are missing, and warns of rules that cannot apply.
 *
 * @param loaded gains the internal name of each traced class
 */
record TraceChecks(TraceListener next, UserModels models, List<String> problems, Set<String> loaded)
    implements TraceListener {
  @Override
  public void span(RecordedSpan span) throws IOException {
    if (span.verdict == Verdict.FAILED && FailureKind.of(span.failure) == FailureKind.TIMEOUT) {
      span.verdict = Verdict.TIMED_OUT;
    }
    next.span(span);
  }

  @Override
  public void tracedClass(TracedClass traced) throws IOException {
    next.tracedClass(traced);
    loaded.add(traced.name);
    if (!models.rules().isEmpty() && models.hasRulesFor(nameAndParents(traced))) {
      String name = traced.name.replace('/', '.');
      next.warning(
          name
              + " was traced, so the rules of --models do not apply to its code. To use them, run the tests with --exclude "
              + name
              + ".");
    }
  }

  /** The JDK's types are left out, since a rule for one is not meant for all that extends it. */
  private static List<String> nameAndParents(TracedClass traced) {
    ClassReader header = new ClassReader(traced.bytes);
    return Stream.concat(
            Stream.of(traced.name, header.getSuperName()), Stream.of(header.getInterfaces()))
        .filter(name -> name != null && !name.startsWith("java/"))
        .map(name -> name.replace('/', '.'))
        .toList();
  }

  @Override
  public void type(int id, List<String> classes, List<String> interfaces) throws IOException {
    next.type(id, classes, interfaces);
  }

  @Override
  public void warning(String message) {
    next.warning(message);
  }

  @Override
  public void lost(String message) {
    problems.add(message);
  }

  @Override
  public void endedEarly() {
    problems.add(Losses.JVM_ENDED);
  }
}
