package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.inspect.Answer;
import dev.faultline.report.inspect.Shapes;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One test's executions, as {@code inspect} gives them. A short test is written whole. Of a long
 * one, the page gets some executions of each line, and then those that made their values.
 */
final class RecordingData {
  /** How many executions a report holds in all, which bounds its size and the time to write it. */
  private static final int EXECUTIONS = 20_000;

  private static final int GUARDS = 3;

  /** One execution. Each id in it is in the file's {@code executions} or its {@code elsewhere}. */
  record Entry(
      String file,
      int line,
      String occurrence,
      String origin,
      boolean slice,
      List<Answer.Named> read,
      List<Answer.Named> written,
      List<String> tested,
      String thrown,
      String guard) {}

  /** How often a line ran, and how often the failure depends on that. */
  record Line(int total, int sliced, List<String> listed) {}

  private final Row test;
  private final Shapes shapes;
  private final Map<Location, List<Integer>> byLine = new TreeMap<>();
  private final Map<String, List<String>> guards = new TreeMap<>();
  private final Map<Integer, Entry> entries = new TreeMap<>();

  /** Executions that an entry names, in the order in which they are worth adding. */
  private final Deque<Integer> named = new ArrayDeque<>();

  private RecordingData(Result result, Row test, ProgramData program, int budget) {
    this.test = test;
    shapes = new Shapes(result, test);
    shapes
        .inspector
        .executions
        .all()
        .forEach(
            execution ->
                byLine
                    .computeIfAbsent(locationOf(execution), first -> new ArrayList<>())
                    .add(execution));
    test.chains().stream()
        .mapToInt(step -> step.observation().execution())
        .filter(execution -> execution >= 0)
        .forEach(this::add);
    shapes.inspector.recording.regions().stream()
        .flatMap(region -> region.lines().stream())
        .distinct()
        .filter(line -> !byLine.containsKey(line) && program.hasFile(line.file()))
        .forEach(this::addGuards);
    // A library's executions are added only on the way to where a value was made.
    List<List<Integer>> own =
        byLine.entrySet().stream()
            .filter(line -> program.hasFile(line.getKey().file()))
            .map(Map.Entry::getValue)
            .toList();
    boolean whole = own.stream().mapToInt(List::size).sum() <= budget;
    int share = whole ? budget : Math.max(1, budget / 2 / own.size());
    own.forEach(executions -> sample(executions, share).forEach(this::add));
    while (!named.isEmpty() && entries.size() < budget) {
      add(named.remove());
    }
  }

  /** Writes a file for each test that has a recording. */
  static void writeAll(Result result, ProgramData program, DataFolder data) throws IOException {
    List<Row> rows = result.rows();
    int[] recorded = recordedIn(result);
    for (int index : recorded) {
      int budget = EXECUTIONS / recorded.length;
      data.write(
          "recording-" + index, new RecordingData(result, rows.get(index), program, budget)::write);
    }
  }

  /** The positions of the tests that have a recording. */
  static int[] recordedIn(Result result) {
    List<Row> rows = result.rows();
    return IntStream.range(0, rows.size()).filter(i -> rows.get(i).recording().exists()).toArray();
  }

  /** Those that the failure depends on come first. Of each kind, the last and the first do. */
  private Stream<Integer> sample(List<Integer> executions, int share) {
    List<Integer> sliced = executions.stream().filter(shapes.inspector::isInSlice).toList();
    return Stream.concat(fromBothEnds(sliced, share), fromBothEnds(executions, share))
        .distinct()
        .limit(share);
  }

  private static Stream<Integer> fromBothEnds(List<Integer> all, int limit) {
    return IntStream.range(0, Math.min(limit, all.size()))
        .mapToObj(i -> all.get(i % 2 == 0 ? all.size() - 1 - i / 2 : i / 2));
  }

  private void addGuards(Location line) {
    int[] nearest = shapes.inspector.guardsOf(line, GUARDS);
    IntStream.of(nearest).forEach(this::add);
    guards.put(line.toString(), IntStream.of(nearest).mapToObj(shapes.ids::of).toList());
  }

  private void add(int execution) {
    if (entries.containsKey(execution)) {
      return;
    }
    Answer.Execution shown = shapes.execution(execution);
    Stream.concat(shown.read().stream().map(Answer.Named::from), Stream.of(shown.guard()))
        .filter(id -> !id.isEmpty())
        .forEach(id -> named.add((int) (Long.parseLong(id.substring(1)) - shapes.ids.base())));
    entries.put(
        execution,
        new Entry(
            shown.location().file(),
            shown.line(),
            shown.occurrence(),
            shown.origin(),
            shown.slice(),
            shown.read(),
            shown.written(),
            shown.tested(),
            shown.thrown(),
            shown.guard()));
  }

  private void write(JsonGenerator json) throws IOException {
    Map<String, Entry> executions = new LinkedHashMap<>();
    entries.forEach((execution, entry) -> executions.put(shapes.ids.of(execution), entry));
    Map<String, Location> elsewhere = new LinkedHashMap<>();
    named.stream()
        .filter(execution -> !entries.containsKey(execution))
        .forEach(execution -> elsewhere.put(shapes.ids.of(execution), locationOf(execution)));
    Map<String, Line> lines = new LinkedHashMap<>();
    byLine.forEach((line, all) -> lines.put(line.toString(), line(all)));
    json.writeStartObject();
    json.writeNumberField("base", shapes.ids.base());
    json.writeBooleanField("cut", shapes.inspector.recording.tables().cut());
    json.writeStringField("withoutValues", test.recording().withoutValues());
    json.writeObjectField("lines", lines);
    json.writeObjectField("guards", guards);
    json.writeObjectField("executions", executions);
    json.writeObjectField("elsewhere", elsewhere);
    json.writeEndObject();
  }

  private Line line(List<Integer> all) {
    List<Integer> sliced = all.stream().filter(shapes.inspector::isInSlice).toList();
    return new Line(
        all.size(),
        sliced.size(),
        Stream.concat(sliced.stream(), all.stream())
            .filter(entries::containsKey)
            .distinct()
            .map(shapes.ids::of)
            .toList());
  }

  private Location locationOf(int execution) {
    return shapes.inspector.location(execution);
  }
}
