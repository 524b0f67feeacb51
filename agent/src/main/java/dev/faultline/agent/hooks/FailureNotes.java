package dev.faultline.agent.hooks;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.List;

/** Ends a failure's text with what else happened during its test: exceptions, and files read. */
public final class FailureNotes {
  private FailureNotes() {}

  /** {@code values} is whether the JVM records them, which needs more of the same hooks. */
  public static void install(Instrumentation instrumentation, List<File> project, boolean values)
      throws UnmodifiableClassException {
    instrumentation.addTransformer(new ProjectCode(project));
    InputHooks.install(instrumentation, values);
    ThrowableHooks.install(instrumentation);
  }

  /** {@code since} is when the test or its fixture started, by {@link System#nanoTime}. */
  static String addTo(String failure, long since) {
    StringBuilder notes = new StringBuilder();
    OtherExceptions.describe(since, failure, notes);
    FilesRead.describe(since, notes);
    return notes.length() == 0 ? failure : failure + (failure.endsWith("\n") ? "" : "\n") + notes;
  }
}
