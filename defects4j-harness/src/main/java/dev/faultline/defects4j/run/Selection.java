package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Bug;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns {@code Time}, {@code Time:4}, {@code Lang:1-20,33} or {@code all} into active bugs. */
public final class Selection {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

  private Selection() {}

  /** The bugs in order, each once. */
  public static List<Bug> of(List<String> arguments, Installation installation) throws IOException {
    List<String> projects = installation.projects();
    SortedSet<Bug> bugs = new TreeSet<>();
    for (String argument : arguments) {
      if (argument.equals("all")) {
        for (String project : projects) {
          bugs.addAll(installation.activeBugs(project));
        }
        continue;
      }
      String[] parts = argument.split("[:-]", 2);
      List<Bug> active = installation.activeBugs(project(parts[0], projects));
      if (parts.length == 1) {
        bugs.addAll(active);
        continue;
      }
      for (String range : parts[1].split(",", -1)) {
        bugs.addAll(inRange(active, range, argument));
      }
    }
    return List.copyOf(bugs);
  }

  private static String project(String name, List<String> projects) {
    return projects.stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "Defects4J has no project '%s'; it has %s"
                        .formatted(name, String.join(", ", projects))));
  }

  private static List<Bug> inRange(List<Bug> active, String text, String argument) {
    Matcher range = RANGE.matcher(text);
    if (!range.matches()) {
      throw new InputException(
          "cannot read '" + argument + "'; write bugs like Time, Time:4 or Lang:1-20,33");
    }
    int first = Integer.parseInt(range.group(1));
    int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
    List<Bug> bugs = active.stream().filter(bug -> first <= bug.id() && bug.id() <= last).toList();
    if (bugs.isEmpty()) {
      throw new InputException(
          "'%s': no active bug has the id %s; it is deprecated or does not exist"
              .formatted(argument, text));
    }
    return bugs;
  }
}
