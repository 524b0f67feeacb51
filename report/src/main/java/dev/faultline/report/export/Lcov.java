package dev.faultline.report.export;

import dev.faultline.report.terminal.PlainText;
import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Method;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;

/** An LCOV tracefile, with the function entries that versions 1 and 2 both read. */
final class Lcov {
  private Lcov() {}

  static void write(SuiteCoverage coverage, Writer out) throws IOException {
    for (Map.Entry<String, GoalGroup> file : coverage.goals().byFile().entrySet()) {
      GoalGroup goals = file.getValue();
      out.write("TN:\nSF:" + PlainText.line(coverage.path(file.getKey())) + "\n");
      for (Goal<Element> method : goals.methods()) {
        out.write("FN:" + method.what().line() + "," + name(method.what().method()) + "\n");
      }
      for (Goal<Element> method : goals.methods()) {
        out.write("FNDA:" + method.hits() + "," + name(method.what().method()) + "\n");
      }
      totals("FN", goals.methods(), out);
      if (!goals.branches().isEmpty()) {
        for (Decision decision : Decision.of(goals.branches())) {
          branches(decision, out);
        }
        totals("BR", goals.branches(), out);
      }
      for (Goal<Element> line : goals.lines()) {
        out.write("DA:" + line.what().line() + "," + line.hits() + "\n");
      }
      totals("L", goals.lines(), out);
      out.write("end_of_record\n");
    }
  }

  private static void branches(Decision decision, Writer out) throws IOException {
    boolean evaluated = Goal.reached(decision.sides()) > 0;
    for (Goal<Branch> side : decision.sides()) {
      out.write(
          "BRDA:"
              + decision.line()
              + ","
              + decision.block()
              + ","
              + side.what().side()
              + ","
              + (evaluated ? Long.toString(side.hits()) : "-")
              + "\n");
    }
  }

  private static void totals(String kind, List<? extends Goal<?>> goals, Writer out)
      throws IOException {
    out.write(kind + "F:" + goals.size() + "\n" + kind + "H:" + Goal.reached(goals) + "\n");
  }

  /** Version 1 ends a name at its first comma, so semicolons part the parameters. */
  private static String name(Method method) {
    return PlainText.line(
        method.className()
            + "#"
            + method.name()
            + "("
            + String.join(";", method.parameterTypes())
            + ")");
  }
}
