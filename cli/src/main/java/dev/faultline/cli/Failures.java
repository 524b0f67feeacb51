package dev.faultline.cli;

import dev.faultline.report.terminal.PlainText;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what went wrong into a message and an exit status. */
final class Failures {
  private static final int INTERRUPTED = 130;

  private Failures() {}

  static int wrongCall(ParameterException wrong) {
    CommandLine command = wrong.getCommandLine();
    PrintWriter err = command.getErr();
    print(String.valueOf(wrong.getMessage()), err);
    UnmatchedArgumentException.printSuggestions(wrong, err);
    err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  static int report(Throwable cause, PrintWriter err) {
    if (cause instanceof InputException) {
      print(String.valueOf(cause.getMessage()), err);
      return ExitCode.USAGE;
    }
    if (cause instanceof InterruptedIOException) {
      // The engine has said so, since the JVM may halt before this is reached.
      return INTERRUPTED;
    }
    if (cause instanceof OutOfMemoryError) {
      print("out of memory. Give Faultline a larger heap, as in FAULTLINE_OPTS=-Xmx8g.", err);
    } else if (cause instanceof IOException || cause instanceof UncheckedIOException) {
      print("reading or writing failed: " + cause.getMessage(), err);
    } else {
      print("internal error. Please report it with this stack trace.", err);
      cause.printStackTrace(err);
    }
    err.flush();
    return ExitCode.SOFTWARE;
  }

  private static void print(String message, PrintWriter err) {
    err.println("faultline: " + PlainText.lines(message));
  }
}
