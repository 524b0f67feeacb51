package dev.faultline.sbfl.model;

import dev.faultline.sbfl.feature.Feature;
import dev.faultline.sbfl.feature.Features;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;

/**
 * How much each feature counts: a value of 1 multiplies a score by 2 to the power of its weight.
 */
public record Weights(Map<String, Double> byFeature, Calibration calibration) {
  private static final String OFFSET = "calibration.offset";
  private static final String SLOPE = "calibration.slope";

  /** Those of {@code weights.properties}, beside this class. */
  public static final Weights SHIPPED = shipped();

  public Weights {
    byFeature = Map.copyOf(byFeature);
  }

  private static Weights shipped() {
    Properties file = new Properties();
    try (InputStream in = Weights.class.getResourceAsStream("weights.properties")) {
      file.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, Double> numbers = new HashMap<>();
    file.forEach((name, value) -> numbers.put(name.toString(), Double.valueOf(value.toString())));
    Calibration calibration =
        new Calibration(
            Objects.requireNonNull(numbers.remove(OFFSET)),
            Objects.requireNonNull(numbers.remove(SLOPE)));
    return new Weights(numbers, calibration);
  }

  /** As {@code weights.properties} has them. */
  public String properties() {
    return Features.ALL.stream()
            .map(feature -> property(feature.name(), of(feature)))
            .collect(Collectors.joining())
        + property(OFFSET, calibration.offset())
        + property(SLOPE, calibration.slope());
  }

  private static String property(String name, double value) {
    return String.format(Locale.ROOT, "%s = %.2f\n", name, value);
  }

  double of(Feature feature) {
    return byFeature.getOrDefault(feature.name(), 0.0);
  }
}
