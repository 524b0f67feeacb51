package dev.faultline.benchmarks.studies;

import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.coverage.Coverage;
import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.spectra.coverage.Ratio;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IBundleCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.tools.ExecFileLoader;
import org.jspecify.annotations.Nullable;

/** A whole suite's coverage beside the figures that JaCoCo itself reports. */
final class JacocoAgreement {
  private JacocoAgreement() {}

  static String of(Result result, Path executionData, Path classes) throws IOException {
    ExecFileLoader loader = new ExecFileLoader();
    loader.load(executionData.toFile());
    CoverageBuilder jacoco = new CoverageBuilder();
    new Analyzer(loader.getExecutionDataStore(), jacoco).analyzeAll(classes.toFile());
    IBundleCoverage all = jacoco.getBundle("");
    Map<CoverageCriterion, Ratio> own = Coverage.of(result).total();
    ResultTable totals = new ResultTable("criterion", "Faultline", "JaCoCo");
    totals.row("line", text(own.get(CoverageCriterion.LINE)), text(ratio(all.getLineCounter())));
    totals.row(
        "branch", text(own.get(CoverageCriterion.BRANCH)), text(ratio(all.getBranchCounter())));
    totals.row(
        "method", text(own.get(CoverageCriterion.METHOD)), text(ratio(all.getMethodCounter())));

    Map<Location, Ratio> lines = new HashMap<>();
    Map<Location, Ratio> branches = new HashMap<>();
    for (ISourceFileCoverage file : jacoco.getSourceFiles()) {
      for (int number = Math.max(0, file.getFirstLine()); number <= file.getLastLine(); number++) {
        ILine line = file.getLine(number);
        Location place =
            new Location(
                (file.getPackageName() + "/" + file.getName()).replaceFirst("^/", ""), number);
        if (line.getStatus() != ICounter.EMPTY) {
          lines.put(place, Ratio.EMPTY.plus(line.getStatus() != ICounter.NOT_COVERED));
          branches.put(place, ratio(line.getBranchCounter()));
        }
      }
    }
    ResultTable differences = new ResultTable("criterion", "line", "Faultline", "JaCoCo");
    differences(CoverageCriterion.LINE, result, lines, differences);
    differences(CoverageCriterion.BRANCH, result, branches, differences);
    return totals + "\n" + differences;
  }

  private static void differences(
      CoverageCriterion criterion, Result result, Map<Location, Ratio> theirs, ResultTable table) {
    Goals<Element> goals = criterion.goals(result).orElseThrow();
    BitSet reached = goals.reached();
    Map<Location, Ratio> own = new HashMap<>();
    for (int i = 0; i < goals.all().size(); i++) {
      Location line = goals.all().get(i).location();
      own.put(line, own.getOrDefault(line, Ratio.EMPTY).plus(reached.get(i)));
    }
    Set<Location> lines = new TreeSet<>(own.keySet());
    lines.addAll(theirs.keySet());
    for (Location line : lines) {
      if (!text(own.get(line)).equals(text(theirs.get(line)))) {
        table.row(criterion, line, text(own.get(line)), text(theirs.get(line)));
      }
    }
  }

  private static Ratio ratio(ICounter counter) {
    return new Ratio(counter.getCoveredCount(), counter.getTotalCount());
  }

  private static String text(@Nullable Ratio ratio) {
    return ratio == null || ratio.total() == 0 ? "-" : ratio.covered() + "/" + ratio.total();
  }
}
