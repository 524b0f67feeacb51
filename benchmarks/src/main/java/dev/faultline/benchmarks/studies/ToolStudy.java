package dev.faultline.benchmarks.studies;

import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.benchmarks.speed.Setup;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.spectra.importer.Import;
import dev.faultline.spectra.importer.ImportFormat;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.studies.Granularity;
import dev.faultline.studies.compare.Comparison;
import dev.faultline.studies.compare.Distances;
import dev.faultline.studies.compare.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The study of Horváth et al. on one subject: Faultline, JaCoCo per test and OpenClover. */
public final class ToolStudy {
  private ToolStudy() {}

  /**
   * Stores the results under {@code results/tools}, and returns the tables.
   *
   * @param artifact the coordinates of the subject's source jars; empty to leave OpenClover out
   */
  public static String run(Setup setup, Subject subject, String artifact)
      throws IOException, InterruptedException {
    if (subject.usesPlatform()) {
      throw new InputException(
          subject.name() + " needs the JUnit Platform, and this study runs JUnit 4.");
    }
    Runs runs = new Runs(setup, subject);
    Path out = setup.workspace().fresh("results/tools/" + subject.name());
    Map<String, Result> results = new LinkedHashMap<>();
    runs.faultline(out.resolve("faultline"));
    Result own = ResultStore.read(out.resolve("faultline"));
    results.put("Faultline", own);
    Path executionData = runs.jacoco();
    results.put(
        "JaCoCo",
        new Import(ImportFormat.JACOCO, executionData, List.of(subject.classes()), List.of(), null)
            .read());
    if (!artifact.isEmpty()) {
      results.put(
          "OpenClover",
          runs.clover(
              setup.workspace().jar(artifact + ":sources"),
              setup.workspace().jar(artifact + ":test-sources")));
    }
    results.forEach(
        (tool, result) -> ResultStore.write(result, out.resolve(tool.toLowerCase(Locale.ROOT))));
    return JacocoAgreement.of(own, executionData, subject.classes())
        + "\n"
        + comparisons(results)
        + "\nResults: "
        + out;
  }

  private static String comparisons(Map<String, Result> results) {
    ResultTable table =
        new ResultTable(
            "A",
            "B",
            "level",
            "A covers",
            "B covers",
            "common tests",
            "cells, raw",
            "cells, common",
            "tau-b by strategy");
    ResultTable causes = new ResultTable("A", "B", "level", "cause", "A only", "B only");
    List<Map.Entry<String, Result>> tools = List.copyOf(results.entrySet());
    for (int i = 0; i < tools.size(); i++) {
      for (Map.Entry<String, Result> b : tools.subList(i + 1, tools.size())) {
        Map.Entry<String, Result> a = tools.get(i);
        for (Granularity level : Granularity.values()) {
          Comparison both =
              Comparison.of(
                  new Side(a.getValue(), Spectrum.HIT),
                  new Side(b.getValue(), Spectrum.HIT),
                  level);
          String unit = level.name().toLowerCase(Locale.ROOT);
          table.row(
              a.getKey(),
              b.getKey(),
              unit,
              share(both.first().raw()),
              share(both.second().raw()),
              both.tests().both(),
              cells(both.raw()),
              cells(both.common()),
              both.impacts().stream()
                  .map(impact -> String.format(Locale.ROOT, "%.2f", impact.tau().value()))
                  .collect(Collectors.joining(" / ")));
          for (Comparison.Attributed cause : both.causes()) {
            causes.row(
                a.getKey(), b.getKey(), unit, cause.cause(), cause.firstOnly(), cause.secondOnly());
          }
        }
      }
    }
    return table + "\n" + causes;
  }

  private static String share(Ratio ratio) {
    return ratio.covered() + "/" + ratio.total();
  }

  private static String cells(@Nullable Distances distances) {
    return distances == null ? "-" : ResultTable.percent(distances.percent() / 100);
  }
}
