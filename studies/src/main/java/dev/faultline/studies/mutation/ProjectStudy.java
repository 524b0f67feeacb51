package dev.faultline.studies.mutation;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Covered;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.prioritize.Strategy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The study of one project.
 *
 * @param whole the one suite of all its tests
 * @param scatter the pseudo suites of random size, drawn by method
 * @param survival null when the result holds no slices
 * @param apfdByChance the APFD to expect of a random order; null when no mutant is killed
 */
public record ProjectStudy(
    String name,
    Matching matching,
    Suites whole,
    List<Pseudo> pseudoSuites,
    Suites scatter,
    List<Augmentation> augmentation,
    @Nullable Survival survival,
    List<FaultDetection> faultDetection,
    @Nullable Double apfdByChance) {
  /** The associations among the suites of one sampling. */
  public record Pseudo(Sampling sampling, List<Association> associations) {}

  /** The same seed gives the same study. */
  public static ProjectStudy of(
      String name, Result result, PitReport report, int count, long seed) {
    if (count < 3) {
      throw new InputException("--suites must be 3 or more.");
    }
    Pool pool = new Pool(result, report);
    SuiteMeter meter = new SuiteMeter(pool);
    Map<Sampling, Suites> samples = new LinkedHashMap<>();
    for (Sampling sampling : Sampling.all()) {
      samples.put(sampling, meter.measure(sampling.draw(pool, count, new Random(seed))));
    }
    boolean killsAny = pool.kills.covered() > 0;
    return new ProjectStudy(
        name,
        pool.matching,
        meter.whole(),
        samples.entrySet().stream()
            .map(sample -> new Pseudo(sample.getKey(), Association.in(sample.getValue())))
            .toList(),
        samples.values().iterator().next(),
        meter.criteria().entrySet().stream()
            .map(
                goals ->
                    Augmentation.of(goals.getKey(), goals.getValue(), pool.kills, new Random(seed)))
            .toList(),
        Covered.hasSlices(result) ? Survival.of(pool.asPitRanIt(), report.mutants()) : null,
        killsAny ? faultDetection(pool) : List.of(),
        killsAny ? FaultDetection.apfdByChance(pool.kills) : null);
  }

  private static List<FaultDetection> faultDetection(Pool pool) {
    List<FaultDetection> all = new ArrayList<>();
    for (Spectrum spectrum : List.of(Spectrum.HIT, Spectrum.SLICE, Spectrum.RELEVANT)) {
      if (Covered.needsSlices(spectrum) && !Covered.hasSlices(pool.result)) {
        continue;
      }
      CoverageMatrix matrix = pool.matrix(spectrum);
      if (matrix.covered() > 0) {
        for (Strategy strategy : Strategy.values()) {
          all.add(FaultDetection.of(spectrum, strategy, matrix, pool.kills));
        }
      }
    }
    return all;
  }
}
