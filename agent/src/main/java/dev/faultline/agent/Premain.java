package dev.faultline.agent;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationTargetException;
import java.util.jar.JarFile;

/** Starts the agent in the boot class loader, which every other loader can reach. */
public final class Premain {
  private Premain() {}

  public static void premain(String arguments, Instrumentation instrumentation) {
    try {
      if (Premain.class.getClassLoader() != null) {
        // The jar was renamed, so the manifest's Boot-Class-Path did not find it.
        File jar =
            new File(Premain.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        instrumentation.appendToBootstrapClassLoaderSearch(new JarFile(jar));
      }
      Class.forName("dev.faultline.agent.Agent", true, null)
          .getMethod("start", String.class, Instrumentation.class)
          .invoke(null, arguments == null ? "" : arguments, instrumentation);
    } catch (InvocationTargetException e) {
      giveUp(e.getCause() == null ? e : e.getCause());
    } catch (Exception | LinkageError e) {
      giveUp(e);
    }
  }

  // An exception from premain would abort the JVM, and with it the user's tests.
  private static void giveUp(Throwable cause) {
    Object reason = cause instanceof IllegalArgumentException ? cause.getMessage() : cause;
    System.err.println("faultline: the tests run untraced: " + reason);
  }
}
