package dev.faultline.benchmarks.studies;

import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.notification.RunListener;

/** Runs in the tested JVM: JUnit 4 classes, with one dump of JaCoCo's agent for each test. */
public final class JacocoPerTest extends RunListener {
  private final Class<?> api = Class.forName("org.jacoco.agent.rt.IAgent");
  private final Object agent =
      Class.forName("org.jacoco.agent.rt.RT").getMethod("getAgent").invoke(null);

  private JacocoPerTest() throws ReflectiveOperationException {}

  public static void main(String[] names) throws ReflectiveOperationException {
    JacocoPerTest listener = new JacocoPerTest();
    listener.api.getMethod("setSessionId", String.class).invoke(listener.agent, "");
    Class<?>[] classes = new Class<?>[names.length];
    for (int i = 0; i < names.length; i++) {
      classes[i] = Class.forName(names[i], false, JacocoPerTest.class.getClassLoader());
    }
    JUnitCore junit = new JUnitCore();
    junit.addListener(listener);
    junit.run(classes);
    System.exit(0);
  }

  @Override
  public void testStarted(Description test) throws ReflectiveOperationException {
    startSession(test.getClassName() + "#" + test.getMethodName());
  }

  @Override
  public void testFinished(Description test) throws ReflectiveOperationException {
    startSession("");
  }

  /** A session without a name stands for no test. */
  private void startSession(String name) throws ReflectiveOperationException {
    api.getMethod("dump", boolean.class).invoke(agent, true);
    api.getMethod("setSessionId", String.class).invoke(agent, name);
  }
}
