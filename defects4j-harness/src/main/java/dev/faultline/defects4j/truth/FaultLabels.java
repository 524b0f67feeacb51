package dev.faultline.defects4j.truth;

import dev.faultline.defects4j.AtomicText;
import dev.faultline.defects4j.Bug;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.importer.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One bug's labels in the format of Pearson et al.: {@code Time-1.buggy.lines} and, where code is
 * missing or a line has no bytecode, {@code Time-1.candidates}.
 *
 * @param candidates the lines that count as finding missing code
 */
public record FaultLabels(List<Location> faulty, List<Location> candidates) {
  private static final String PLACE = "\\s*([^#,]+?)\\s*#(\\d{1,9})\\s*";
  private static final Pattern BUGGY_LINE = Pattern.compile(PLACE + "(?:#(.*))?", Pattern.DOTALL);
  private static final Pattern CANDIDATE = Pattern.compile(PLACE + "," + PLACE);

  /** Empty if the directory has no labels for this bug. */
  public static Optional<FaultLabels> read(Path directory, Bug bug) throws IOException {
    Path buggyLines = directory.resolve(bug + ".buggy.lines");
    if (!Files.exists(buggyLines)) {
      return Optional.empty();
    }
    List<Location> candidates = new ArrayList<>();
    Set<Location> replaced = new HashSet<>();
    Path candidatesFile = directory.resolve(bug + ".candidates");
    if (Files.exists(candidatesFile)) {
      for (Matcher row : rows(candidatesFile, CANDIDATE, "FILE#LINE,FILE#LINE")) {
        replaced.add(location(row, 1));
        candidates.add(location(row, 3));
      }
    }
    List<Location> faulty = new ArrayList<>();
    for (Matcher row : rows(buggyLines, BUGGY_LINE, "FILE#LINE#CODE")) {
      Location location = location(row, 1);
      if (row.group(3) == null || !row.group(3).strip().equals("FAULT_OF_OMISSION")) {
        faulty.add(location);
      } else if (!replaced.contains(location)) {
        candidates.add(location);
      }
    }
    return Optional.of(new FaultLabels(faulty, candidates));
  }

  /** In the form that {@link #read} takes. */
  public void write(Path directory, Bug bug) throws IOException {
    StringBuilder text = new StringBuilder();
    faulty.forEach(line -> text.append(line.file() + "#" + line.line() + "\n"));
    candidates.forEach(
        line -> text.append(line.file() + "#" + line.line() + "#FAULT_OF_OMISSION\n"));
    AtomicText.write(directory.resolve(bug + ".buggy.lines"), text.toString());
  }

  private static List<Matcher> rows(Path file, Pattern shape, String expected) throws IOException {
    List<String> lines = TextFile.read(file).lines().toList();
    List<Matcher> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher row = shape.matcher(lines.get(i));
      if (row.matches()) {
        rows.add(row);
      } else if (!lines.get(i).isBlank()) {
        throw new InputException(file + ", line " + (i + 1) + ": expected " + expected);
      }
    }
    return rows;
  }

  private static Location location(Matcher row, int group) {
    return new Location(row.group(group), Integer.parseInt(row.group(group + 1)));
  }
}
