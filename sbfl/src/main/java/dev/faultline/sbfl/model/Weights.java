package dev.faultline.sbfl.model;

import dev.faultline.sbfl.feature.Feature;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/**
 * How much each feature counts: a value of 1 multiplies a score by 2 to the power of its weight.
 */
public record Weights(Map<String, Double> byFeature) {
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
    return new Weights(
        file.stringPropertyNames().stream()
            .collect(
                Collectors.toMap(name -> name, name -> Double.valueOf(file.getProperty(name)))));
  }

  double of(Feature feature) {
    return byFeature.getOrDefault(feature.name(), 0.0);
  }
}
