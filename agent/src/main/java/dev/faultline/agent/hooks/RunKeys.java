package dev.faultline.agent.hooks;

import dev.faultline.trace.ChaCha20;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** The keys that the engine gives its JVMs. Each is null in a JVM that it did not start. */
public final class RunKeys {
  private RunKeys() {}

  static byte @Nullable [] forNotes() {
    return key(0);
  }

  public static byte @Nullable [] forTraces() {
    return key(ChaCha20.KEY_BYTES);
  }

  private static byte @Nullable [] key(int from) {
    String text = System.getenv("FAULTLINE_RUN");
    return text == null || !text.matches("[\\w-]{86}")
        ? null
        : Arrays.copyOfRange(Base64.getUrlDecoder().decode(text), from, from + ChaCha20.KEY_BYTES);
  }
}
