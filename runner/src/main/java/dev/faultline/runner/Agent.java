package dev.faultline.runner;

import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Tells the agent, if there is one, why this JVM is about to end. */
final class Agent {
  private Agent() {}

  /** Ends the running tests, or if there are none the class {@code outsideId}, and flushes. */
  static void abort(boolean timedOut, String outsideId, String failure) {
    try {
      Class<?> tests = Class.forName("dev.faultline.agent.runtime.Tests");
      if (!outsideId.isEmpty()) {
        tests
            .getMethod("failedOutside", String.class, String.class)
            .invoke(null, outsideId, failure);
      }
      // Found by name, since the agent's jar relocates the verdict's type.
      for (Method method : tests.getMethods()) {
        if (method.getName().equals("abort")) {
          Field verdict = method.getParameterTypes()[0].getField(timedOut ? "TIMED_OUT" : "FAILED");
          method.invoke(null, verdict.get(null), failure);
        }
      }
    } catch (ClassNotFoundException e) {
      // A plain run: the journal is all there is to write.
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
