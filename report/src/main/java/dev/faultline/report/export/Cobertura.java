package dev.faultline.report.export;

import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Method;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;

/** Cobertura's XML report, version 04. It has no doctype, which some readers would download. */
final class Cobertura {
  private final SuiteCoverage coverage;
  private final Xml xml;

  private Cobertura(SuiteCoverage coverage, Xml xml) {
    this.coverage = coverage;
    this.xml = xml;
  }

  static void write(SuiteCoverage coverage, String version, Writer out) throws IOException {
    Xml.write(out, "", xml -> new Cobertura(coverage, xml).report(version));
  }

  private void report(String version) throws XMLStreamException {
    GoalGroup all = coverage.goals();
    xml.open("coverage", "version", version, "timestamp", System.currentTimeMillis());
    xml.attributes("lines-covered", Goal.reached(all.lines()), "lines-valid", all.lines().size());
    xml.attributes(
        "branches-covered", Goal.reached(all.branches()), "branches-valid", all.branches().size());
    ratesAndComplexity(all);
    // GitLab ignores a relative source, so each file's name is its whole path.
    xml.open("sources").open("source").text(".").close();
    xml.close().open("packages");
    for (Map.Entry<String, GoalGroup> inPackage : all.byPackage().entrySet()) {
      xml.open("package", "name", inPackage.getKey().replace('/', '.'));
      ratesAndComplexity(inPackage.getValue());
      xml.open("classes");
      for (Map.Entry<String, GoalGroup> file : inPackage.getValue().byFile().entrySet()) {
        Map<Integer, List<Goal<Branch>>> branches = file.getValue().branchesByLine();
        for (Map.Entry<String, GoalGroup> type : file.getValue().byClass().entrySet()) {
          xml.open("class", "name", type.getKey(), "filename", coverage.path(file.getKey()));
          type(type.getValue(), branches);
        }
      }
      xml.close().close();
    }
    xml.close().close();
  }

  private void type(GoalGroup goals, Map<Integer, List<Goal<Branch>>> branches)
      throws XMLStreamException {
    ratesAndComplexity(goals);
    xml.open("methods");
    for (Map.Entry<Method, GoalGroup> method : goals.byMethod().entrySet()) {
      if (!method.getValue().methods().isEmpty()) {
        xml.open(
            "method", "name", method.getKey().name(), "signature", method.getKey().descriptor());
        ratesAndComplexity(method.getValue());
        lines(method.getValue(), branches);
        xml.close();
      }
    }
    xml.close();
    lines(goals, branches);
    xml.close();
  }

  private void lines(GoalGroup goals, Map<Integer, List<Goal<Branch>>> branches)
      throws XMLStreamException {
    xml.open("lines");
    for (Goal<Element> line : goals.lines()) {
      List<Goal<Branch>> sides = branches.getOrDefault(line.what().line(), List.of());
      // Many readers parse the hits as an int.
      xml.empty(
          "line",
          "number",
          line.what().line(),
          "hits",
          Math.min(line.hits(), Integer.MAX_VALUE),
          "branch",
          !sides.isEmpty());
      if (!sides.isEmpty()) {
        long taken = Goal.reached(sides);
        xml.attributes(
            "condition-coverage",
            100 * taken / sides.size() + "% (" + taken + "/" + sides.size() + ")");
      }
    }
    xml.close();
  }

  private void ratesAndComplexity(GoalGroup goals) throws XMLStreamException {
    xml.attributes("line-rate", rate(goals.lines()), "branch-rate", rate(goals.branches()));
    xml.attributes(
        "complexity",
        goals.methods().isEmpty() ? 0 : (double) goals.complexity() / goals.methods().size());
  }

  private static double rate(List<? extends Goal<?>> goals) {
    return goals.isEmpty() ? 1 : (double) Goal.reached(goals) / goals.size();
  }
}
