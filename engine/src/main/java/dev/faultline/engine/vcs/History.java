package dev.faultline.engine.vcs;

import dev.faultline.spectra.Proof.Commit;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The commits of a range that touched some files.
 *
 * @param entries none comes before its parents
 */
public record History(List<Entry> entries) {
  /** A commit, with the ids of its parents. */
  public record Entry(Commit commit, List<String> parents) {}

  static History read(GitProgram git, String base, Collection<String> paths) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "rev-list", "--reverse", "--topo-order", "--encoding=UTF-8", "--format=%P%x00%s"));
    command.addAll(List.of(base + "..HEAD", "--"));
    command.addAll(paths);
    // Each commit has two lines: "commit ID", and then the format.
    List<String> lines = List.of(git.run(command.toArray(String[]::new)).split("\n"));
    List<Entry> entries = new ArrayList<>();
    for (int i = 1; i < lines.size(); i += 2) {
      String[] fields = lines.get(i).split("\0", 2);
      entries.add(
          new Entry(
              new Commit(lines.get(i - 1).substring("commit ".length()), fields[1]),
              fields[0].isEmpty() ? List.of() : List.of(fields[0].split(" "))));
    }
    return new History(entries);
  }
}
