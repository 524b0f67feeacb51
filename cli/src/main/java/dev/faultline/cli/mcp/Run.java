package dev.faultline.cli.mcp;

import dev.faultline.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * One command that runs tests, in a JVM of its own. So it can be ended at any point, it gives all
 * its memory back, and nothing that it starts can write to the server's standard output.
 */
final class Run {
  private static final long POLL_MILLIS = 100;
  private static final long EXIT_SECONDS = 10;

  final List<String> arguments;
  private final Process process;
  private final Thread reader;
  private final List<String> messages = new CopyOnWriteArrayList<>();
  private volatile boolean cancelled;

  Run(Path project, List<String> arguments) throws IOException {
    this.arguments = arguments;
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(arguments);
    process =
        new ProcessBuilder(command)
            .directory(project.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    process.getOutputStream().close();
    reader = new Thread(this::readMessages, "faultline-run");
    reader.setDaemon(true);
    reader.start();
  }

  private void readMessages() {
    try (BufferedReader lines = process.errorReader(StandardCharsets.UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        messages.add(line);
      }
    } catch (IOException ended) {
      // The run was cancelled, which closes its streams.
    }
  }

  /** Waits for its end, and passes on what it says meanwhile. Returns whether it has ended. */
  boolean await(Duration limit, Consumer<String> progress) throws InterruptedException {
    long deadline = System.nanoTime() + limit.toNanos();
    int told = Math.max(0, messages.size() - 1);
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      for (; told < messages.size(); told++) {
        progress.accept(messages.get(told));
      }
      if (System.nanoTime() - deadline >= 0) {
        return false;
      }
    }
    reader.join();
    return true;
  }

  boolean isRunning() {
    return process.isAlive();
  }

  boolean wasCancelled() {
    return cancelled;
  }

  /** Only for a run that has ended. Failing tests are no failure of the run. */
  boolean succeeded() {
    return process.exitValue() == 0;
  }

  /** Its progress and warnings so far, and last any error. */
  List<String> messages() {
    return List.copyOf(messages);
  }

  /** Asks first, so that the run can remove its temporary files. Then ends all that is left. */
  void cancel() {
    if (process.isAlive()) {
      cancelled = true;
      List<ProcessHandle> started = process.descendants().toList();
      process.toHandle().destroy();
      process.onExit().completeOnTimeout(process, EXIT_SECONDS, TimeUnit.SECONDS).join();
      started.forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
    }
  }
}
