package dev.faultline.engine.vcs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Hunk.Kind;
import dev.faultline.spectra.Hunk.Lines;
import dev.faultline.spectra.importer.FileVersions;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks Git for the hunks between a commit and the work tree. */
final class DiffReader {
  private static final Pattern HEADER =
      Pattern.compile(
          "^@@ -(\\d+)(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@",
          Pattern.MULTILINE | Pattern.UNIX_LINES);

  private static final String NO_FILE = "000000";
  private static final long MAX_BYTES = 32 << 20;

  private final GitProgram index;
  private final String commit;
  private final FileVersions files;
  private final List<Hunk> hunks = new ArrayList<>();
  private final List<String> others = new ArrayList<>();

  /** {@code index} is Git on an index that holds every file of the work tree. */
  DiffReader(GitProgram index, String commit, FileVersions files) {
    this.index = index;
    this.commit = commit;
    this.files = files;
  }

  /** Reads the files whose paths, today's or the old ones, are wanted. */
  Diff read(Predicate<String> wanted) throws IOException {
    Deque<String> words =
        new ArrayDeque<>(List.of(index.run("diff", "--raw", "-z", "-M", commit, "--").split("\0")));
    while (words.size() > 1) {
      // Such as ":100644 100644 bcd1234 0123456 R86": the two modes, the two blobs and the status.
      List<String> fields = List.of(words.remove().substring(1).split(" "));
      String old = words.remove();
      String path = fields.get(4).startsWith("R") ? words.remove() : old;
      if (wanted.test(path) || wanted.test(old)) {
        file(old, fields.get(0), path, fields.get(1));
      }
    }
    return new Diff(hunks, others, files);
  }

  private void file(String old, String oldMode, String path, String mode) throws IOException {
    if (!isPlain(oldMode)
        || !isPlain(mode)
        || index.directory().resolve(path).toFile().length() > MAX_BYTES) {
      others.add(path);
    } else if (oldMode.equals(NO_FILE)) {
      add(Kind.ADDED, path, old, whole(files.today(path).orElse("")), Lines.NONE);
    } else if (mode.equals(NO_FILE)) {
      add(Kind.DELETED, path, old, Lines.NONE, whole(files.old(old)));
    } else {
      if (!mode.equals(oldMode)) {
        others.add(path);
      }
      if (!path.equals(old)) {
        add(Kind.MOVED, path, old, Lines.NONE, Lines.NONE);
      }
      edits(old, path);
    }
  }

  private static boolean isPlain(String mode) {
    return mode.equals(NO_FILE) || mode.startsWith("100");
  }

  private void edits(String old, String path) throws IOException {
    String now = files.today(path).orElse("");
    String then = files.old(old);
    if (now.equals(then)) {
      return;
    }
    if (!Diff.isCode(path) && (isBinary(now) || isBinary(then))) {
      add(Kind.REPLACED, path, old, Lines.NONE, Lines.NONE);
      return;
    }
    List<String> command =
        new ArrayList<>(
            List.of(
                "diff",
                "--no-color",
                "--no-ext-diff",
                "--no-textconv",
                "--text",
                "-M",
                "--inter-hunk-context=0"));
    // In data, white space at the end of a line may be the fault.
    if (Diff.isCode(path)) {
      command.add("--ignore-space-at-eol");
    }
    command.addAll(List.of(commit, "--", old, path));
    List<String> nowLines = FileVersions.lines(now);
    List<String> thenLines = FileVersions.lines(then);
    for (Matcher at = HEADER.matcher(index.run(command.toArray(String[]::new))); at.find(); ) {
      Lines added = range(nowLines, at.group(3), at.group(4));
      add(Kind.EDITED, path, old, added, range(thenLines, at.group(1), at.group(2)));
    }
  }

  private void add(Kind kind, String path, String old, Lines added, Lines removed)
      throws IOException {
    hunks.add(new Hunk(kind, path, old, added, removed, files.digest(path)));
  }

  /** Git leaves out a count of 1, and starts an empty range at the line before it. */
  private static Lines range(List<String> lines, String start, @Nullable String size) {
    int count = size == null ? 1 : Integer.parseInt(size);
    return lines(lines, Integer.parseInt(start) - Math.min(1, count), count);
  }

  private static Lines whole(String content) {
    List<String> lines = isBinary(content) ? List.of() : FileVersions.lines(content);
    return lines(lines, 0, lines.size());
  }

  private static Lines lines(List<String> lines, int after, int count) {
    return new Lines(
        after,
        count,
        lines.stream()
            .skip(after)
            .limit(count)
            .map(line -> new String(line.getBytes(ISO_8859_1), UTF_8).replaceFirst("\r?\n", ""))
            .toList());
  }

  private static boolean isBinary(String content) {
    return content.indexOf('\0') >= 0;
  }
}
