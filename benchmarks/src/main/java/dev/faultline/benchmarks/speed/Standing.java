package dev.faultline.benchmarks.speed;

import dev.faultline.benchmarks.process.Usage;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One tool's trials on one subject, one for each round.
 *
 * @param baseline the trials of the same rounds that ratios refer to
 */
public record Standing(String subject, Tool tool, List<Trial> trials, List<Trial> baseline) {
  Spread cpuRatio() {
    return ratio(Usage::cpuSeconds);
  }

  Spread wallRatio() {
    return ratio(Usage::wallSeconds);
  }

  Spread spread(ToDoubleFunction<Trial> measure) {
    return Spread.of(trials.stream().mapToDouble(measure));
  }

  /** The most tests that ended otherwise than in the first baseline trial, in any round. */
  int differences() {
    Trial plain = baseline.get(0);
    return (int)
        spread(
                trial ->
                    tool == Tool.FAILED
                        ? trial.failures().differences(plain.failures())
                        : trial.differences(plain))
            .max();
  }

  private Spread ratio(ToDoubleFunction<Usage> measure) {
    return Spread.of(
        IntStream.range(0, trials.size())
            .mapToDouble(
                round ->
                    measure.applyAsDouble(trials.get(round).usage())
                        / measure.applyAsDouble(baseline.get(round).usage())));
  }
}
