package dev.faultline.report.terminal;

import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.spectra.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a run ends with: the diagnosis, the statuses and where the result is. */
public final class RunSummary {
  private static final int GROUPS = 6;
  private static final int WARNINGS = 10;

  private RunSummary() {}

  /** For a project in or above the working directory. */
  public static void print(Result result, Path out, Terminal terminal) {
    print(new Ranker(result), out, Path.of(""), terminal);
  }

  /**
   * Prints the summary. The result's warnings are left to {@link #warn}.
   *
   * @param out where the result was stored
   * @param project the directory that the result's source paths start from
   */
  public static void print(Ranker ranker, Path out, Path project, Terminal terminal) {
    Result result = ranker.result();
    SourceLines sources = new SourceLines(result, project, out);
    new DiagnosisText(result, sources, terminal).print(Diagnosis.of(ranker), GROUPS);
    terminal.println();
    slices(result).ifPresent(line -> terminal.println(Style.DIM, line));
    terminal.out().println(terminal.paint(Style.PLAIN, "Result: " + out));
    terminal.out().flush();
  }

  /** The statuses and p in one line; empty if there is nothing to say of either. */
  public static Optional<String> slices(Result result) {
    List<String> statuses = Census.of(result).statusCounts();
    List<String> notes = new ArrayList<>();
    SliceRatio.of(result).ifPresent(p -> notes.add("Slice ratio p = " + Numbers.percent(p) + "."));
    if (!statuses.isEmpty()) {
      notes.add("Tests: " + String.join(", ", statuses) + ".");
    }
    return Optional.of(String.join(" ", notes)).filter(line -> !line.isEmpty());
  }

  /** Prints the result's warnings, which belong on standard error. */
  public static void warn(Result result, Terminal terminal) {
    List<String> warnings = result.warnings();
    warnings.stream()
        .limit(WARNINGS)
        .forEach(warning -> terminal.println(Style.YELLOW, "warning: " + warning));
    if (warnings.size() > WARNINGS) {
      terminal.println(
          Style.YELLOW,
          "warning: and "
              + Numbers.grouped(warnings.size() - WARNINGS)
              + " more; 'faultline rank --format json' lists all");
    }
    terminal.out().flush();
  }

  /** A sentence on p; empty if no sliced test hit anything. */
  public static Optional<String> sliceRatio(Result result) {
    return SliceRatio.of(result).stream()
        .mapToObj(
            p ->
                "Slice ratio p = "
                    + Numbers.percent(p)
                    + ": the share of a test's lines that its checks depend on.")
        .findFirst();
  }
}
