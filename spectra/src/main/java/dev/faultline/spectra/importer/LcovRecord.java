package dev.faultline.spectra.importer;

import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Descriptors;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.importer.TextFile.BadLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One source file's entries in an LCOV tracefile. */
final class LcovRecord {
  /** {@code pkg.Class#name(types)} from Faultline, or {@code pkg/Class::name (I)V} from Bazel. */
  private static final Pattern JAVA_METHOD =
      Pattern.compile("([^#:( ]++)(?:#|::)([^( ]++) ?(?:\\(([^)]*+)\\)(.*))?");

  private static final Pattern SOURCE_ROOT =
      Pattern.compile("^(?:.*/)?src/(?:\\w+/)?(?:java|kotlin|groovy|scala)/");

  private record Side(String block, boolean taken) {}

  private final String path;
  private final SortedMap<Integer, Long> executions = new TreeMap<>();
  private final Map<String, Integer> functions = new LinkedHashMap<>();
  private final Map<String, Integer> lineOfIndex = new HashMap<>();
  private final Set<String> called = new HashSet<>();
  private final Map<Integer, List<Side>> sides = new HashMap<>();

  LcovRecord(String path) {
    this.path = path;
  }

  /** Totals, and entries that later versions of the format add, are passed over. */
  void add(String kind, String value) {
    switch (kind) {
      case "DA" -> {
        String[] fields = fields(value, 2, 3);
        executions.merge(line(fields[0]), count(fields[1]), Long::sum);
      }
      case "FN" -> {
        String[] fields = fields(value, 2, 2);
        functions.put(fields[1].replaceFirst("^\\d+,", ""), line(fields[0]));
      }
      case "FNDA" -> {
        String[] fields = fields(value, 2, 2);
        call(fields[1], fields[0]);
      }
      case "FNL" -> {
        String[] fields = fields(value, 2, 3);
        lineOfIndex.put(fields[0], line(fields[1]));
      }
      case "FNA" -> {
        String[] fields = fields(value, 3, 3);
        functions.put(fields[2], lineOfIndex.getOrDefault(fields[0], 0));
        call(fields[2], fields[1]);
      }
      case "BRDA" -> {
        String[] fields = fields(value, 4, 4);
        String taken = value.substring(value.lastIndexOf(',') + 1).strip();
        sides
            .computeIfAbsent(line(fields[0]), line -> new ArrayList<>())
            .add(new Side(fields[1], !taken.equals("-") && count(taken) > 0));
      }
      default -> {}
    }
  }

  void addTo(Draft draft, DraftRow row, SourceRoots roots) {
    String file =
        packagePath()
            .or(() -> roots.packagePath(path))
            .orElseGet(() -> SOURCE_ROOT.matcher(path).replaceFirst(""));
    MethodStarts starts = new MethodStarts(file);
    functions.forEach(
        (name, line) -> {
          int method = draft.methods.of(starts.add(method(name, file), line, Integer.MAX_VALUE));
          if (called.contains(name)) {
            row.methods.set(method);
          }
        });
    executions.forEach(
        (line, count) -> {
          Element element = starts.next(line);
          row.ran(draft.line(element), count);
          addBranches(element, draft, row);
        });
  }

  private void addBranches(Element line, Draft draft, DraftRow row) {
    Numbering<String> decisions = new Numbering<>();
    Map<String, Integer> seen = new HashMap<>();
    for (Side side : sides.getOrDefault(line.line(), List.of())) {
      int position = seen.merge(side.block(), 1, Integer::sum) - 1;
      int branch =
          draft.branches.of(
              new Branch(line.location(), line.method(), decisions.of(side.block()), position));
      if (side.taken()) {
        row.branches.set(branch);
      }
    }
  }

  /** From the package of a function's class, if the path agrees. */
  private Optional<String> packagePath() {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return functions.keySet().stream()
        .map(JAVA_METHOD::matcher)
        .filter(Matcher::matches)
        .map(method -> method.group(1).replace('.', '/'))
        .map(type -> type.substring(0, type.lastIndexOf('/') + 1) + name)
        .filter(file -> name.matches(".*\\.(?:java|kt)") && ("/" + path).endsWith("/" + file))
        .findFirst();
  }

  private static Method method(String name, String file) {
    Matcher method = JAVA_METHOD.matcher(name);
    if (!method.matches()) {
      return new Method(MethodStarts.unknownIn(file).className(), name, "");
    }
    String parameters = method.group(3);
    String descriptor = "";
    if (parameters != null) {
      descriptor =
          method.group(4).isEmpty()
              ? Descriptors.ofParameters(
                  parameters.isEmpty() ? List.of() : List.of(parameters.split("[,;]", -1)))
              : "(" + parameters + ")" + method.group(4);
    }
    return new Method(method.group(1).replace('/', '.'), method.group(2), descriptor);
  }

  private void call(String function, String count) {
    if (count(count) > 0) {
      called.add(function);
    }
  }

  private static String[] fields(String value, int least, int most) {
    String[] fields = value.split(",", most);
    if (fields.length < least) {
      throw new BadLine(
          TextFile.quote(value) + " needs " + least + " fields, separated by commas.");
    }
    return fields;
  }

  private static int line(String text) {
    return (int) count(text);
  }

  private static long count(String text) {
    String digits = text.strip();
    if (digits.isEmpty() || !digits.chars().allMatch(c -> c >= '0' && c <= '9')) {
      throw new BadLine(TextFile.quote(text) + " is not a whole number of 0 or more.");
    }
    return digits.length() > 10
        ? Integer.MAX_VALUE
        : Math.min(Long.parseLong(digits), Integer.MAX_VALUE);
  }
}
