package dev.faultline.cli;

import dev.faultline.report.terminal.Census;
import dev.faultline.report.terminal.RunSummary;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.Result;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A mixin that gives a command its output: results on one stream, everything else on the other. */
@Command
final class Streams {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /** Tells the user of every row whose status is not {@code complete}. */
  void noteStatuses(Result result) {
    Census.of(result).statuses().forEach(this::note);
  }

  void note(String text) {
    out().flush();
    warnings().println("note: " + text);
  }

  /** Prints what a command that stored a new result ends with. */
  void summarize(Ranker ranker, Path stored, Path project) {
    RunSummary.warn(ranker.result(), warnings());
    RunSummary.print(ranker, stored, project, screen());
  }

  /** Standard output for text that only people read, which is wrapped to fit. */
  Terminal screen() {
    return terminal().withWidth(ScreenWidth.ofThisProcess());
  }

  /** Standard error, wrapped in the same way. */
  Terminal warnings() {
    return new Terminal(err(), false, ScreenWidth.ofThisProcess());
  }

  Terminal terminal() {
    return new Terminal(out(), spec.commandLine().getColorScheme().ansi() == Help.Ansi.ON);
  }
}
