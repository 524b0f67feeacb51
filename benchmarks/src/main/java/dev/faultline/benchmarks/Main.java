package dev.faultline.benchmarks;

import dev.faultline.spectra.InputException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code faultline-bench} command. */
@Command(
    name = "faultline-bench",
    description = "Measures Faultline's speed and soundness.",
    subcommands = {
      SpeedCommand.class,
      StudiesCommand.class,
      ToolsCommand.class,
      ScalingCommand.class,
      MicroCommand.class,
      PairsCommand.class,
      SinceCommand.class,
      ModelsCommand.class,
      OracleCommand.class,
      ExperimentCommand.class
    },
    sortOptions = false,
    usageHelpWidth = 100,
    scope = ScopeType.INHERIT)
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  public static void main(String[] args) {
    System.exit(
        execute(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            args));
  }

  static int execute(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Main())
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (cause, command, parsed) -> {
              if (!(cause instanceof InputException)) {
                throw cause;
              }
              err.println("faultline-bench: " + cause.getMessage());
              return ExitCode.USAGE;
            })
        .execute(args);
  }

  static int positive(String option, int value) {
    if (value < 1) {
      throw new InputException(option + " must be at least 1, not " + value + ".");
    }
    return value;
  }
}
