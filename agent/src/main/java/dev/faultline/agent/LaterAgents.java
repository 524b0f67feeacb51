package dev.faultline.agent;

import java.io.File;
import java.lang.management.ManagementFactory;

/** The agents whose flags follow Faultline's, as all do when it comes from the environment. */
final class LaterAgents {
  private LaterAgents() {}

  /**
   * JaCoCo knows a class by a checksum of its bytes. If it met them with probes, its report would
   * show no coverage and its gate would fail.
   */
  static boolean includeJacoco() {
    try {
      if (System.getProperty("sun.java.command", "").startsWith("dev.faultline.runner.")) {
        // The engine put the flags in order, and asking for them costs time.
        return false;
      }
      boolean later = false;
      for (String flag : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
        if (flag.startsWith("-javaagent:")) {
          String jar = new File(flag.split("=", 2)[0]).getName();
          later = !jar.contains("faultline") && (later || jar.contains("jacoco"));
        }
      }
      return later;
    } catch (RuntimeException | LinkageError refused) {
      // A security manager, or a JVM without java.management.
      return false;
    }
  }
}
