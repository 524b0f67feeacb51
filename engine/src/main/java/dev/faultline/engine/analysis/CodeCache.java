package dev.faultline.engine.analysis;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Hands what one analysis has worked out about the project's code to the next one of the same run.
 * Thread-safe.
 */
public final class CodeCache {
  private @Nullable ProjectCode last;

  /** The last analysis's code if no class file has changed since. One analysis has it at a time. */
  synchronized ProjectCode take(Subject subject) throws IOException {
    ProjectCode known = last;
    last = null;
    return known != null && known.serves(subject) ? known : new ProjectCode(subject);
  }

  synchronized void keep(ProjectCode code) {
    last = code;
  }
}
