package dev.faultline.slicer.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A class file's SMAP (JSR 45). A compiler that inlines code numbers it past the end of the class's
 * own file, and says here which line of which file each such number stands for.
 */
final class SourceMap {
  private static final Pattern FILE = Pattern.compile("(\\+ )?(\\d{1,9}) (.*)");
  private static final Pattern RANGE =
      Pattern.compile("(\\d{1,9})(?:#(\\d{1,9}))?(?:,(\\d{1,5}))?:(\\d{1,9})(?:,(\\d{1,5}))?");

  /**
   * Where a line was written.
   *
   * @param path from Kotlin, the internal name of the class; from others, the file's package path
   */
  record Written(String fileName, String path, int line) {}

  private record Range(Written first, int start, int count, int step) {}

  private final Map<String, List<Range>> strata = new HashMap<>();
  private final String main;

  SourceMap(@Nullable String text) {
    List<String> lines = text == null ? List.of() : text.lines().map(String::strip).toList();
    main = lines.size() > 2 && lines.get(0).equals("SMAP") ? lines.get(2) : "";
    Map<String, Written> files = new HashMap<>();
    List<Range> ranges = new ArrayList<>();
    String section = "";
    String fileId = "0";
    for (int i = 3; !main.isEmpty() && i < lines.size(); i++) {
      String line = lines.get(i);
      Matcher file = FILE.matcher(line);
      Matcher range = RANGE.matcher(line);
      if (line.startsWith("*S ")) {
        ranges = strata.computeIfAbsent(line.substring(3), name -> new ArrayList<>());
      } else if (line.startsWith("*")) {
        section = line;
      } else if (section.equals("*F") && file.matches()) {
        String path = file.group(1) != null && i + 1 < lines.size() ? lines.get(++i) : "";
        files.put(file.group(2), new Written(file.group(3), path, 0));
      } else if (section.equals("*L") && range.matches()) {
        fileId = Objects.requireNonNullElse(range.group(2), fileId);
        Written in = files.getOrDefault(fileId, new Written("", "", 0));
        Written first = new Written(in.fileName(), in.path(), number(range, 1));
        ranges.add(new Range(first, number(range, 4), number(range, 3), number(range, 5)));
      }
    }
  }

  private static int number(Matcher range, int group) {
    return range.group(group) == null ? 1 : Integer.parseInt(range.group(group));
  }

  /** Null if the map says nothing of this number. */
  @Nullable Written written(int number) {
    return find(main, number);
  }

  /** The call that Kotlin replaced by the code with this number. */
  @Nullable Written call(int number) {
    return find("KotlinDebug", number);
  }

  private @Nullable Written find(String stratum, int number) {
    for (Range range : strata.getOrDefault(stratum, List.of())) {
      int offset = number - range.start();
      if (offset >= 0 && offset < (long) range.count() * range.step()) {
        Written first = range.first();
        return new Written(first.fileName(), first.path(), first.line() + offset / range.step());
      }
    }
    return null;
  }
}
