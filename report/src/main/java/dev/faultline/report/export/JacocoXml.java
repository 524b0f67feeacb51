package dev.faultline.report.export;

import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Element;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;

/** JaCoCo's XML report. A result knows no instructions, so each line counts as one. */
final class JacocoXml {
  private static final String DOCTYPE =
      "<!DOCTYPE report PUBLIC \"-//JACOCO//DTD Report 1.1//EN\" \"report.dtd\">";

  private final Xml xml;

  /** Without branches, complexity is unknown. */
  private final boolean hasBranches;

  private JacocoXml(Xml xml, boolean hasBranches) {
    this.hasBranches = hasBranches;
    this.xml = xml;
  }

  static void write(SuiteCoverage coverage, Writer out) throws IOException {
    Xml.write(
        out,
        DOCTYPE,
        xml -> new JacocoXml(xml, !coverage.goals().branches().isEmpty()).report(coverage.goals()));
  }

  private void report(GoalGroup all) throws XMLStreamException {
    xml.open("report", "name", "Faultline");
    Map<String, GoalGroup> folders = all.byFolder();
    if (folders.size() <= 1) {
      packages(all);
    } else {
      // A package may hold a name only once. JaCoCo, too, gives each module a group.
      for (Map.Entry<String, GoalGroup> folder : folders.entrySet()) {
        xml.open("group", "name", folder.getKey().isEmpty() ? "." : folder.getKey());
        packages(folder.getValue());
        closeWithClasses(folder.getValue());
      }
    }
    closeWithClasses(all);
  }

  private void packages(GoalGroup all) throws XMLStreamException {
    for (Map.Entry<String, GoalGroup> inPackage : all.byPackage().entrySet()) {
      xml.open("package", "name", inPackage.getKey());
      Map<String, GoalGroup> files = inPackage.getValue().byFile();
      for (Map.Entry<String, GoalGroup> file : files.entrySet()) {
        for (Map.Entry<String, GoalGroup> type : file.getValue().byClass().entrySet()) {
          type(type.getKey(), file.getKey(), type.getValue());
        }
      }
      for (Map.Entry<String, GoalGroup> file : files.entrySet()) {
        sourceFile(file.getKey(), file.getValue());
      }
      closeWithClasses(inPackage.getValue());
    }
  }

  private void type(String className, String file, GoalGroup goals) throws XMLStreamException {
    xml.open("class", "name", className.replace('.', '/'), "sourcefilename", simpleName(file));
    for (GoalGroup part : goals.byMethod().values()) {
      for (Goal<Element> start : part.methods()) {
        Element method = start.what();
        xml.open(
            "method",
            "name",
            method.method().name(),
            "desc",
            method.method().descriptor(),
            "line",
            method.line());
        counters(part);
        xml.close();
      }
    }
    closeWithClasses(goals);
  }

  private void sourceFile(String file, GoalGroup goals) throws XMLStreamException {
    xml.open("sourcefile", "name", simpleName(file));
    Map<Integer, List<Goal<Branch>>> branches = goals.branchesByLine();
    for (Goal<Element> line : goals.lines()) {
      List<Goal<Branch>> sides = branches.getOrDefault(line.what().line(), List.of());
      int covered = line.hits() > 0 ? 1 : 0;
      long taken = Goal.reached(sides);
      xml.empty(
          "line",
          "nr",
          line.what().line(),
          "mi",
          1 - covered,
          "ci",
          covered,
          "mb",
          sides.size() - taken,
          "cb",
          taken);
    }
    closeWithClasses(goals);
  }

  private void closeWithClasses(GoalGroup goals) throws XMLStreamException {
    counters(goals);
    List<GoalGroup> classes =
        goals.byFolder().values().stream()
            .flatMap(folder -> folder.byClass().values().stream())
            .toList();
    long covered =
        classes.stream()
            .filter(type -> Goal.reached(type.lines()) + Goal.reached(type.methods()) > 0)
            .count();
    counter("CLASS", covered, classes.size());
    xml.close();
  }

  private void counters(GoalGroup goals) throws XMLStreamException {
    counter("INSTRUCTION", Goal.reached(goals.lines()), goals.lines().size());
    counter("BRANCH", Goal.reached(goals.branches()), goals.branches().size());
    counter("LINE", Goal.reached(goals.lines()), goals.lines().size());
    // A method is one path, and each side of a decision after its first is one more.
    long paths = Goal.reached(goals.methods());
    for (Decision decision : Decision.of(goals.branches())) {
      paths += Math.max(0, Goal.reached(decision.sides()) - 1);
    }
    counter("COMPLEXITY", paths, hasBranches ? goals.complexity() : 0);
    counter("METHOD", Goal.reached(goals.methods()), goals.methods().size());
  }

  private void counter(String type, long covered, long total) throws XMLStreamException {
    if (total > 0) {
      xml.empty("counter", "type", type, "missed", total - covered, "covered", covered);
    }
  }

  private static String simpleName(String file) {
    return file.substring(file.lastIndexOf('/') + 1);
  }
}
