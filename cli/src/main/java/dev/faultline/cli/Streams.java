package dev.faultline.cli;

import dev.faultline.report.terminal.Terminal;
import java.io.PrintWriter;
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

  Terminal terminal() {
    return new Terminal(out(), spec.commandLine().getColorScheme().ansi() == Help.Ansi.ON);
  }
}
