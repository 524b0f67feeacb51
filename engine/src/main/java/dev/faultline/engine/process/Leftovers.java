package dev.faultline.engine.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The processes that outlive the child that started them. They are no descendants any more, so they
 * must have been noted in time, or on Linux be known by a variable that they inherited.
 */
final class Leftovers {
  private final String variable;
  private final Set<ProcessHandle> noted = new HashSet<>();

  /** The variable is given as {@code NAME=value}, and no other process has it. */
  Leftovers(String variable) {
    this.variable = variable;
  }

  synchronized void note(Collection<ProcessHandle> processes) {
    noted.removeIf(process -> !process.isAlive());
    noted.addAll(processes);
  }

  synchronized List<ProcessHandle> take() {
    List<ProcessHandle> left =
        Stream.concat(noted.stream(), ProcessHandle.allProcesses().filter(this::hasVariable))
            .filter(ProcessHandle::isAlive)
            .toList();
    noted.clear();
    return left;
  }

  private boolean hasVariable(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1)
          .contains(variable);
    } catch (IOException notOursOrNotLinux) {
      return false;
    }
  }
}
