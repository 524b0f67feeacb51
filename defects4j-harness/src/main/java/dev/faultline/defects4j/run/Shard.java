package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Bug;
import dev.faultline.spectra.InputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of several disjoint parts of a list of bugs, numbered from 1. */
public record Shard(int index, int count) {
  private static final Pattern FORM = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

  public Shard {
    if (index < 1 || index > count) {
      throw new InputException(
          "there is no shard " + index + "/" + count + "; I/N needs I from 1 to N");
    }
  }

  public static Shard parse(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      throw new InputException("cannot read the shard '" + text + "'; write it like 2/8");
    }
    return new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
  }

  /** Bugs are dealt out in turn, so that each shard gets its share of the slow projects. */
  public List<Bug> of(List<Bug> bugs) {
    return IntStream.range(0, bugs.size())
        .filter(i -> i % count == index - 1)
        .mapToObj(bugs::get)
        .toList();
  }
}
