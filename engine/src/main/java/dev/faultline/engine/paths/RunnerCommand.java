package dev.faultline.engine.paths;

import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** The command that starts one of the runner's main classes in a test JVM. */
final class RunnerCommand {
  private final ProcessBuilder process;
  private final ByteArrayOutputStream input = new ByteArrayOutputStream();
  private final Children children;

  RunnerCommand(
      TestJvm jvm,
      List<String> flags,
      List<Path> classPath,
      Class<?> main,
      List<Path> arguments,
      Workspace workspace)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(jvm.java().toString()));
    // First, so that the user's flags overrule them.
    command.addAll(jvm.hasAgent() ? TestJvm.RUNNER_FLAGS : List.of("-ea"));
    command.addAll(flags);
    command.addAll(jvm.arguments());
    command.addAll(List.of("-cp", ClassPathFlag.of(classPath, workspace), main.getName()));
    arguments.forEach(argument -> command.add(argument.toString()));
    command.add(workspace.lockFile().toString());
    process = new ProcessBuilder(command).directory(jvm.directory().toFile());
    if (jvm.environment() != null) {
      process.environment().clear();
      process.environment().putAll(jvm.environment());
    }
    Properties properties = new Properties();
    properties.putAll(jvm.properties());
    properties.store(input, null);
    children = workspace.children();
  }

  /** Returns the exit status. */
  int run() {
    return children.run(process, input.toByteArray(), () -> {});
  }
}
