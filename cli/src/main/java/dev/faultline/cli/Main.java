package dev.faultline.cli;

import dev.faultline.report.terminal.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.ScopeType;

/** The {@code faultline} command. */
@Command(
    name = "faultline",
    description = "Finds the lines that made a Java test fail, from dynamic slices.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    sortOptions = false,
    usageHelpWidth = 100,
    scope = ScopeType.INHERIT)
public final class Main {
  /** In the order of the help text. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          // One command a line.
          RunCommand.class,
          AnalyzeCommand.class,
          DiagnoseCommand.class,
          RankCommand.class,
          WhyCommand.class,
          InspectCommand.class,
          McpCommand.class,
          SliceCommand.class,
          ReportCommand.class,
          CompareCommand.class,
          ExportCommand.class,
          ImportCommand.class,
          CoverageCommand.class,
          DiffCommand.class,
          HistoryCommand.class,
          PrioritizeCommand.class,
          ReduceCommand.class,
          StudyCommand.class,
          Defects4jCommand.class,
          MergeCommand.class,
          CompletionCommand.class);

  private Main() {}

  public static void main(String[] args) {
    // No option has these types, and looking for them slows every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.net.NetworkInterface");
    System.setProperty("picocli.disable.closures", "true");
    StandardOutput stdout = new StandardOutput();
    PrintWriter out = new PrintWriter(stdout, false, StandardCharsets.UTF_8);
    PrintWriter err =
        new PrintWriter(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
    int status = execute(new Terminal(out, Terminal.wantsColour()), err, args);
    System.exit(stdout.failure().map(cause -> Failures.report(cause, err)).orElse(status));
  }

  /** Runs one call and returns its exit status. */
  public static int execute(Terminal terminal, PrintWriter err, String... args) {
    // Reading a command's options by reflection is most of the start-up, so read only those needed.
    List<Class<?>> called =
        COMMANDS.stream()
            .filter(
                type -> args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    CommandLine line =
        commandLine(called.isEmpty() ? COMMANDS : called)
            .setOut(terminal.out())
            .setErr(err)
            .setColorScheme(
                Help.defaultColorScheme(terminal.colour() ? Help.Ansi.ON : Help.Ansi.OFF));
    try {
      if (args.length == 0) {
        line.usage(err, Help.Ansi.OFF);
        return CommandLine.ExitCode.USAGE;
      }
      return line.execute(args);
    } catch (OutOfMemoryError e) {
      return Failures.report(e, err);
    } finally {
      terminal.out().flush();
      err.flush();
    }
  }

  static CommandLine withEveryCommand() {
    return commandLine(COMMANDS);
  }

  private static CommandLine commandLine(List<Class<?>> commands) {
    CommandLine line = new CommandLine(new Main());
    commands.forEach(line::addSubcommand);
    return line.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((wrong, args) -> Failures.wrongCall(wrong))
        .setExecutionExceptionHandler(
            (cause, command, parsed) -> Failures.report(cause, command.getErr()));
  }
}
