package dev.faultline.spectra.failure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a row's failure says. Its text is the exception as Java prints it. After that the agent
 * notes what else it saw during the test, in sections that start with {@code [faultline] }.
 *
 * @param chain the exception that failed the test, then its causes, with the root cause last
 * @param others what other threads threw or logged while the test ran
 * @param filesRead the project's resources that the test read, each with {@code :LINE} if that line
 *     holds a value of the failure
 */
public record FailureParts(List<Thrown> chain, List<OtherThread> others, List<String> filesRead) {
  private static final Pattern SECTION = Pattern.compile("^\\[faultline] ", Pattern.MULTILINE);
  private static final Pattern THREAD = Pattern.compile("thrown in thread (.*)\\r?\\n");
  private static final Pattern READ = Pattern.compile("read (.+)");

  /**
   * An exception that another thread threw, or that any thread logged.
   *
   * @param chain the exception, then its causes
   */
  public record OtherThread(String thread, List<Thrown> chain) {}

  public static FailureParts of(String failure) {
    List<String> sections = List.of(SECTION.split(failure, -1));
    List<OtherThread> others = new ArrayList<>();
    List<String> files = new ArrayList<>();
    for (String section : sections.subList(1, sections.size())) {
      Matcher thread = THREAD.matcher(section);
      Matcher read = READ.matcher(section);
      if (thread.lookingAt()) {
        others.add(new OtherThread(thread.group(1), Thrown.chain(section.substring(thread.end()))));
      } else if (read.lookingAt()) {
        files.add(read.group(1));
      }
    }
    return new FailureParts(Thrown.chain(sections.get(0)), List.copyOf(others), List.copyOf(files));
  }

  /** A failure's text as Java prints it, without what the agent noted. */
  public static String withoutNotes(String failure) {
    return SECTION.split(failure, 2)[0];
  }

  /** The exception that failed the test. Its parts are empty if nothing is known of it. */
  public Thrown thrown() {
    return chain.get(0);
  }

  public List<Thrown> causes() {
    return chain.subList(1, chain.size());
  }

  /** The last cause, or without one the exception itself. */
  public Thrown rootCause() {
    return chain.get(chain.size() - 1);
  }

  /** Those of the files read that a message names, or that hold a value of the failure. */
  public List<String> suspectFiles() {
    return filesRead.stream().filter(file -> file.matches(".*:\\d+") || names(file)).toList();
  }

  /** Whether a message has the name of the file at this path. */
  public boolean names(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    Pattern word = Pattern.compile("(?<![\\w.-])" + Pattern.quote(name) + "(?!\\w)");
    return everyException().anyMatch(thrown -> word.matcher(thrown.message()).find());
  }

  /** The chain, and then those of the other threads. */
  public Stream<Thrown> everyException() {
    return Stream.concat(chain.stream(), others.stream().flatMap(other -> other.chain().stream()));
  }

  /** The expected and the actual value, from the first exception of the chain that names them. */
  public Optional<Mismatch> mismatch() {
    return chain.stream().flatMap(thrown -> Mismatch.in(thrown).stream()).findFirst();
  }
}
