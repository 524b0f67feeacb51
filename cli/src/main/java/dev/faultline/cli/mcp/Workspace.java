package dev.faultline.cli.mcp;

import java.nio.file.Path;
import java.util.List;

/**
 * What the person who started the server has chosen. No client can change any of it.
 *
 * @param out the directory of the result
 * @param runArguments further arguments of {@code faultline run}
 */
public record Workspace(Path project, Path out, List<String> runArguments) {
  public Workspace {
    runArguments = List.copyOf(runArguments);
  }
}
