package dev.faultline.cli;

import dev.faultline.cli.mcp.Server;
import dev.faultline.cli.mcp.Workspace;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "mcp",
    description = "Serves a project to a coding agent, over the Model Context Protocol.",
    sortOptions = false)
final class McpCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "PROJECT_DIR",
      description = "A Maven or Gradle project (default: the working directory).")
  private Path project = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the result is, from the project (default: ${DEFAULT-VALUE}).")
  private Path out = Path.of("faultline-out");

  @Option(
      names = "--run-arg",
      paramLabel = "ARG",
      description = "A further argument of each run, as in --run-arg=--timeout=60; repeatable.")
  private List<String> runArguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Path directory = project.toAbsolutePath().normalize();
    if (!Files.isDirectory(directory)) {
      throw new InputException(project + " is not a directory. Name the project to serve.");
    }
    Server.serve(new Workspace(directory, directory.resolve(out), runArguments), Version.number());
    return ExitCode.OK;
  }
}
