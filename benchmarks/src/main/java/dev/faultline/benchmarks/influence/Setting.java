package dev.faultline.benchmarks.influence;

import java.util.Locale;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.stream.Collectors;

/** State of the JVM that a method can reach without being handed it. */
@SuppressWarnings("StatementSwitchToExpressionSwitch") // Java 8.
enum Setting {
  LOCALE,
  ZONE,
  PROPERTIES,
  INTERRUPTS;

  String label() {
    return "@" + name().toLowerCase(Locale.ROOT);
  }

  void set(boolean changed) {
    switch (this) {
      case LOCALE:
        Locale.setDefault(changed ? Locale.forLanguageTag("tr-TR") : Locale.US);
        break;
      case ZONE:
        TimeZone.setDefault(new SimpleTimeZone(changed ? -39_600_000 : 0, changed ? "far" : "UTC"));
        break;
      case PROPERTIES:
        for (String key : Arguments.KEYS) {
          System.setProperty(key, !changed ? "3" : key.equals("a") ? "true" : "7");
        }
        break;
      default:
        if (changed) {
          Thread.currentThread().interrupt();
        } else {
          Thread.interrupted();
        }
    }
  }

  String see() {
    switch (this) {
      case LOCALE:
        return Locale.getDefault() + " " + Locale.getDefault(Locale.Category.FORMAT);
      case ZONE:
        return TimeZone.getDefault().getID();
      case PROPERTIES:
        return Arguments.KEYS.stream().map(System::getProperty).collect(Collectors.joining());
      default:
        return String.valueOf(Thread.currentThread().isInterrupted());
    }
  }
}
