package dev.faultline.agent.values;

import dev.faultline.trace.SecretNames;
import dev.faultline.trace.WatchedValue;
import dev.faultline.trace.WatchedValue.Kind;
import dev.faultline.trace.Watchpoint;
import dev.faultline.trace.Watchpoint.Secrecy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Masks values before they leave the JVM. The slicer knows which ones were computed from a secret.
 * This adds those that contain one, by whatever way it came.
 */
final class Secrets {
  /** A shorter text is too likely to occur by chance. */
  private static final int MIN_SECRET = 4;

  private static final int MIN_VARIABLE = 8;

  private final Set<String> known = new HashSet<>();

  private final Map<String, Boolean> names = new HashMap<>();

  Secrets() {
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      // PWD is the working directory, and a variable like any other.
      boolean named = SecretNames.matches(variable.getKey()) && !variable.getKey().endsWith("PWD");
      add(variable.getValue(), named ? MIN_SECRET : MIN_VARIABLE);
    }
  }

  /** A test may set a property and clear it again, so this is called with each value. */
  void learn(Watchpoint from, WatchedValue value) {
    if (from.secrecy == Secrecy.SECRET && value.kind != Kind.SHAPE) {
      add(value.text, MIN_SECRET);
    }
    System.getProperties()
        .forEach(
            (name, text) -> {
              if (name instanceof String
                  && text instanceof String
                  && names.computeIfAbsent((String) name, SecretNames::matches)) {
                add((String) text, MIN_SECRET);
              }
            });
  }

  private void add(String secret, int minLength) {
    if (secret.length() >= minLength) {
      known.add(secret.toLowerCase(Locale.ROOT));
    }
  }

  WatchedValue mask(Watchpoint from, WatchedValue value) {
    boolean secret = from.secrecy != Secrecy.NONE;
    String text = value.text.toLowerCase(Locale.ROOT);
    for (String each : known) {
      secret |= text.contains(each);
    }
    return secret && value.kind != Kind.SHAPE
        ? new WatchedValue(value.watchpoint, Kind.MASKED, "")
        : value;
  }
}
