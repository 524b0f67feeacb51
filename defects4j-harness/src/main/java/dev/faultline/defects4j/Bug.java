package dev.faultline.defects4j;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One bug of Defects4J. Its text form, such as {@code Time-4}, names its files. */
public record Bug(String project, int id) implements Comparable<Bug> {
  private static final Pattern NAME = Pattern.compile("(\\w+)-(\\d{1,9})");
  private static final Comparator<Bug> ORDER =
      Comparator.comparing(Bug::project).thenComparingInt(Bug::id);

  /** The bug with this text form, if it is one. */
  public static Optional<Bug> named(String name) {
    Matcher matcher = NAME.matcher(name);
    return matcher.matches()
        ? Optional.of(new Bug(matcher.group(1), Integer.parseInt(matcher.group(2))))
        : Optional.empty();
  }

  @Override
  public int compareTo(Bug other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return project + "-" + id;
  }
}
