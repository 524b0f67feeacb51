package dev.faultline.engine.process;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one child process at a time, logs its output, and ends its whole tree on request. */
public final class Children {
  private static final long POLL_MILLIS = 250;
  private static final long DRAIN_MILLIS = 1000;
  private static final long EXIT_SECONDS = 3;

  private final BoundedLog log = new BoundedLog();
  private final Seal seal = new Seal();
  private final Leftovers leftovers = new Leftovers(Seal.VARIABLE + "=" + seal.text());
  private @Nullable Process current;
  private boolean cancelled;

  public BoundedLog log() {
    return log;
  }

  public Seal seal() {
    return seal;
  }

  /** Windows spells it {@code Path}, and a process builder's map minds the difference. */
  public static String pathKey(Map<String, String> environment) {
    return environment.containsKey("PATH")
        ? "PATH"
        : environment.keySet().stream().filter("PATH"::equalsIgnoreCase).findFirst().orElse("PATH");
  }

  public synchronized boolean isCancelled() {
    return cancelled;
  }

  /**
   * Runs a command to its end.
   *
   * @param poll called now and then while it runs
   * @return the exit status; -1 if the run was cancelled before
   */
  public int run(ProcessBuilder command, Runnable poll) {
    return run(command, new byte[0], poll);
  }

  /** As {@link #run(ProcessBuilder, Runnable)}, with bytes on the command's standard input. */
  public int run(ProcessBuilder command, byte[] input, Runnable poll) {
    command.environment().put(Seal.VARIABLE, seal.text());
    Process process;
    synchronized (this) {
      if (cancelled) {
        return -1;
      }
      process = start(command);
      current = process;
    }
    Thread pump = new Thread(() -> pump(process.getInputStream()), "faultline-output");
    pump.setDaemon(true);
    pump.start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input);
    } catch (IOException ended) {
      // Its status and its output tell why it did not read them.
    }
    Set<ProcessHandle> descendants = new HashSet<>();
    try {
      for (int polls = 1; !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS); polls++) {
        poll.run();
        if (polls % 4 == 0) {
          descendants.removeIf(descendant -> !descendant.isAlive());
          process.descendants().forEach(descendants::add);
          leftovers.note(descendants);
        }
      }
      if (process.exitValue() != 0) {
        // A process that died had no chance to end what it started.
        descendants.forEach(ProcessHandle::destroy);
      }
      // A grandchild may hold the pipe open for ever.
      pump.join(DRAIN_MILLIS);
      return process.exitValue();
    } catch (InterruptedException e) {
      // The flag stays clear, or storing the tests so far would fail; isCancelled() tells of it.
      cancel();
      return -1;
    } finally {
      end(process);
    }
  }

  private static Process start(ProcessBuilder command) {
    try {
      if (TestJvm.WINDOWS) {
        List<String> words = new ArrayList<>(command.command());
        words.set(
            0, WindowsPrograms.find(words.get(0), command.directory(), command.environment()));
        command.command(words);
      }
      return command.redirectErrorStream(true).start();
    } catch (IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new InputException(
          "cannot start "
              + command.command().get(0)
              + " ("
              + cause.getMessage()
              + "). Check that it is installed, executable and on the PATH.",
          e);
    }
  }

  private void pump(InputStream output) {
    byte[] buffer = new byte[1 << 16];
    try (output) {
      for (int length = output.read(buffer); length >= 0; length = output.read(buffer)) {
        log.write(buffer, length);
      }
    } catch (IOException closed) {
      // The process was ended, and its output with it.
    }
  }

  /** Ends the running child and refuses to start another. Callable from any thread. */
  public void cancel() {
    synchronized (this) {
      cancelled = true;
    }
    endCurrent();
  }

  /** Ends the running child, if there is one. Callable from any thread. */
  public void endCurrent() {
    running().ifPresent(Children::end);
  }

  /** Remembers what the running child has started, and returns whether there is any such. */
  public boolean noteDescendants() {
    List<ProcessHandle> found = running().stream().flatMap(Process::descendants).toList();
    leftovers.note(found);
    return !found.isEmpty();
  }

  /** Ends what the children started and did not end. No child may be running. */
  public void endLeftovers() {
    end(leftovers.take());
  }

  private synchronized Optional<Process> running() {
    return Optional.ofNullable(current).filter(Process::isAlive);
  }

  /** Asks first, so that the agent's shutdown hook can write what it holds. */
  private static void end(Process process) {
    if (process.isAlive()) {
      end(Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList());
    }
  }

  private static void end(List<ProcessHandle> tree) {
    tree.forEach(ProcessHandle::destroy);
    tree.stream()
        .map(member -> member.onExit().completeOnTimeout(member, EXIT_SECONDS, TimeUnit.SECONDS))
        .toList()
        .forEach(exit -> exit.join().destroyForcibly());
  }
}
