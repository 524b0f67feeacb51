package dev.faultline.spectra.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A work tree's files as they are today, as they were at a commit, and with some hunks reverted. A
 * content has a character for each byte, so that no encoding or line ending is disturbed.
 */
public final class FileVersions {
  private final GitProgram git;
  private final String commit;
  private final Map<String, Optional<String>> today = new HashMap<>();
  private final Map<String, String> old = new HashMap<>();
  private final Map<String, String> digests = new HashMap<>();

  /** Git must run at the root of the work tree. */
  public FileVersions(GitProgram git, String commit) {
    this.git = git;
    this.commit = commit;
  }

  /** Empty if there is no such file. */
  public Optional<String> today(String path) throws IOException {
    Optional<String> content = today.get(path);
    if (content == null) {
      Path file = git.directory().resolve(path);
      content =
          Files.isRegularFile(file)
              ? Optional.of(Files.readString(file, ISO_8859_1))
              : Optional.empty();
      today.put(path, content);
    }
    return content;
  }

  /** As a checkout would write it. */
  public String old(String path) throws IOException {
    String content = old.get(path);
    if (content == null) {
      content = git.bytes("cat-file", "--filters", commit + ":" + path);
      old.put(path, content);
    }
    return content;
  }

  /** For {@link Hunk#digest}; empty if there is no such file. */
  public String digest(String path) throws IOException {
    Optional<String> content = today(path);
    return content.isEmpty() ? "" : digests.computeIfAbsent(path, first -> sha256(content.get()));
  }

  private static String sha256(String content) {
    try {
      MessageDigest hash = MessageDigest.getInstance("SHA-256");
      return HexFormat.of().formatHex(hash.digest(content.getBytes(ISO_8859_1)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  /**
   * The files that differ from today's once these hunks are reverted; empty for one that is gone.
   *
   * @throws InputException if a file has changed since its hunks were found
   */
  public Map<String, Optional<String>> reverted(Collection<Hunk> hunks) throws IOException {
    Map<String, Optional<String>> files = new TreeMap<>();
    for (List<Hunk> ofFile : hunks.stream().collect(Collectors.groupingBy(Hunk::path)).values()) {
      Hunk first = ofFile.get(0);
      if (!digest(first.path()).equals(first.digest())) {
        throw new InputException(
            first.path() + " is not as it was during the run. Run the tests again.");
      }
      boolean moved = ofFile.stream().anyMatch(hunk -> hunk.kind() == Hunk.Kind.MOVED);
      files.put(first.path(), Optional.empty());
      if (first.kind() != Hunk.Kind.ADDED) {
        files.put(moved ? first.oldPath() : first.path(), Optional.of(content(ofFile)));
      }
    }
    return files;
  }

  private String content(List<Hunk> hunks) throws IOException {
    Hunk first = hunks.get(0);
    if (hunks.stream()
        .anyMatch(hunk -> hunk.kind() == Hunk.Kind.DELETED || hunk.kind() == Hunk.Kind.REPLACED)) {
      return old(first.oldPath());
    }
    List<String> now = lines(today(first.path()).orElseThrow());
    List<String> then = lines(old(first.oldPath()));
    List<String> lines = new ArrayList<>(now);
    for (Hunk hunk :
        hunks.stream()
            .filter(each -> each.kind() == Hunk.Kind.EDITED)
            .sorted(Comparator.comparingInt(each -> -each.added().after()))
            .toList()) {
      List<String> replaced = part(lines, hunk.added());
      replaced.clear();
      String ending = changedEnding(hunk, now, then);
      for (String line : part(then, hunk.removed())) {
        replaced.add(ending.isEmpty() ? line : line.replaceFirst("\r?\n", ending));
      }
    }
    StringBuilder text = new StringBuilder();
    for (String line : lines) {
      // A line that was the file's last may have no ending.
      text.append(text.isEmpty() || text.charAt(text.length() - 1) == '\n' ? "" : "\n")
          .append(line);
    }
    return text.toString();
  }

  /** Today's line ending, if a line beside the hunk shows that it is no longer the old one. */
  private static String changedEnding(Hunk hunk, List<String> now, List<String> then) {
    int inNow = hunk.added().after() > 0 ? hunk.added().after() - 1 : hunk.added().count();
    int inThen = hunk.removed().after() > 0 ? hunk.removed().after() - 1 : hunk.removed().count();
    if (inNow >= now.size() || inThen >= then.size()) {
      return "";
    }
    boolean crlf = now.get(inNow).endsWith("\r\n");
    return crlf == then.get(inThen).endsWith("\r\n") ? "" : crlf ? "\r\n" : "\n";
  }

  private static List<String> part(List<String> lines, Hunk.Lines range) {
    return lines.subList(range.after(), range.after() + range.count());
  }

  /** As Git counts them, each with its ending. */
  public static List<String> lines(String content) {
    List<String> lines = new ArrayList<>();
    for (int start = 0, end; start < content.length(); start = end) {
      int ending = content.indexOf('\n', start);
      end = ending < 0 ? content.length() : ending + 1;
      lines.add(content.substring(start, end));
    }
    return lines;
  }
}
