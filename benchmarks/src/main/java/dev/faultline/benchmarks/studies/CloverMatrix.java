package dev.faultline.benchmarks.studies;

import com.atlassian.clover.CloverDatabase;
import com.atlassian.clover.CoverageDataSpec;
import com.atlassian.clover.api.CloverException;
import com.atlassian.clover.api.registry.ClassInfo;
import com.atlassian.clover.api.registry.FileInfo;
import com.atlassian.clover.api.registry.MethodInfo;
import com.atlassian.clover.api.registry.StatementInfo;
import com.atlassian.clover.registry.entities.TestCaseInfo;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Descriptors;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads OpenClover's database. Its lines are those on which a method or a statement starts. */
final class CloverMatrix {
  private final SortedMap<Location, Method> methods = new TreeMap<>();
  private final Map<Location, BitSet> probes = new HashMap<>();

  private CloverMatrix() {}

  /** Only the files under {@code sources} are production code. */
  static Result read(Path database, Path sources) {
    CloverDatabase clover;
    try {
      clover = CloverDatabase.loadWithCoverage(database.toString(), new CoverageDataSpec());
    } catch (CloverException e) {
      throw new InputException("OpenClover cannot read " + database + ": " + e.getMessage(), e);
    }
    CloverMatrix matrix = new CloverMatrix();
    for (Object each : clover.getFullModel().getFiles(any -> true)) {
      FileInfo file = (FileInfo) each;
      if (Files.exists(sources.resolve(file.getPackagePath()))) {
        for (ClassInfo type : file.getClasses()) {
          type.getMethods().forEach(method -> matrix.add(file, type, method));
        }
      }
    }
    // OpenClover knows a test by its method, so the invocations of one are summed.
    Map<String, BitSet> tests = new TreeMap<>();
    BitSet outside = new BitSet();
    int[] counts = clover.getCoverageData().getHitCounts();
    IntStream.range(0, counts.length).filter(probe -> counts[probe] > 0).forEach(outside::set);
    for (TestCaseInfo test : clover.getCoverageData().getTests()) {
      BitSet hits = clover.getCoverageData().getHitsFor(test);
      tests
          .computeIfAbsent(test.getRuntimeTypeName() + "#" + test.getTestName(), id -> new BitSet())
          .or(hits);
      outside.andNot(hits);
    }
    return new Result(
        matrix.methods.entrySet().stream()
            .map(line -> new Element(line.getKey(), line.getValue()))
            .toList(),
        tests.entrySet().stream()
            .map(test -> row(test.getKey(), matrix.lines(test.getValue())))
            .toList(),
        matrix.lines(outside),
        Map.of(),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  private void add(FileInfo file, ClassInfo type, MethodInfo info) {
    List<String> parameters =
        Arrays.stream(info.getSignature().getParameters())
            .map(
                parameter ->
                    parameter.getType().replaceAll("<.*>|final |\\s", "").replace("...", "[]"))
            .toList();
    Method method =
        new Method(
            type.getQualifiedName(), info.getSimpleName(), Descriptors.ofParameters(parameters));
    add(new Location(file.getPackagePath(), info.getStartLine()), method, info.getDataIndex());
    for (StatementInfo statement : info.getStatements()) {
      add(
          new Location(file.getPackagePath(), statement.getStartLine()),
          method,
          statement.getDataIndex());
    }
  }

  private void add(Location line, Method method, int probe) {
    methods.putIfAbsent(line, method);
    probes.computeIfAbsent(line, unseen -> new BitSet()).set(probe);
  }

  private ElementSet lines(BitSet hits) {
    List<Location> lines = List.copyOf(methods.keySet());
    return ElementSet.of(
        IntStream.range(0, lines.size())
            .filter(i -> hits.intersects(probes.getOrDefault(lines.get(i), new BitSet())))
            .toArray());
  }

  private static Row row(String id, ElementSet hit) {
    return new Row(
        id,
        Outcome.PASSED,
        Status.NOT_SLICED,
        "",
        0,
        "",
        hit,
        Counts.UNKNOWN,
        Slice.EMPTY,
        List.of(),
        List.of(),
        Facts.none());
  }
}
