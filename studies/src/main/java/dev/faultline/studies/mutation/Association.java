package dev.faultline.studies.mutation;

import dev.faultline.studies.statistics.Correlation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one measure of suites goes with the share of mutants that they kill.
 *
 * @param measure a coverage criterion, {@code tests} or {@code assertions}
 * @param partial Pearson's r with another measure held constant, by that measure
 */
public record Association(
    String measure,
    Correlation pearson,
    Correlation kendall,
    @Nullable Double adjustedRSquared,
    Map<String, Correlation> partial) {
  /** The measures that are held constant in turn. */
  public static final List<String> CONTROLS = List.of("tests", "assertions", "line", "checked");

  static List<Association> in(Suites suites) {
    Map<String, double[]> measures = new LinkedHashMap<>();
    suites.coverage().forEach((name, values) -> measures.put(name.toString(), array(values)));
    measures.put("tests", array(suites.tests()));
    if (!suites.assertions().isEmpty()) {
      measures.put("assertions", array(suites.assertions()));
    }
    double[] killed = array(suites.killed());
    List<Association> associations = new ArrayList<>();
    measures.forEach(
        (name, values) -> {
          Map<String, Correlation> partial = new LinkedHashMap<>();
          for (String control : CONTROLS) {
            double[] held = measures.get(control);
            if (held != null && !control.equals(name)) {
              partial.put(control, Correlation.partial(values, killed, held));
            }
          }
          Correlation pearson = Correlation.pearson(values, killed);
          associations.add(
              new Association(
                  name,
                  pearson,
                  Correlation.kendall(values, killed),
                  pearson.adjustedRSquared(killed.length),
                  partial));
        });
    return associations;
  }

  private static double[] array(List<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
