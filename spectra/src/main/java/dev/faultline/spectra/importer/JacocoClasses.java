package dev.faultline.spectra.importer;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;

/** Turns JaCoCo's probes into lines, with JaCoCo's own analysis of the class files. */
final class JacocoClasses {
  private final Draft draft;
  private final boolean withBranches;
  private final Map<Long, byte[]> bytesById = new HashMap<>();
  private final Set<String> names = new HashSet<>();

  /** Many tests set the same probes of a class. */
  private final Map<String, DraftRow> coverageByProbes = new HashMap<>();

  /** Adds every line of these classes to the draft, whether it ran or not. */
  JacocoClasses(List<Path> classPath, Draft draft, boolean withBranches) {
    this.draft = draft;
    this.withBranches = withBranches;
    for (Path entry : classPath) {
      if (!Files.exists(entry)) {
        throw new InputException("--classes names " + entry + ", which does not exist.");
      }
      try {
        new Scanner().analyzeAll(entry.toFile());
      } catch (IOException e) {
        throw new InputException("cannot read the classes in " + entry + ": " + e.getMessage(), e);
      }
    }
    if (draft.lineCount() == 0) {
      throw new InputException(
          "--classes holds no class with line numbers. Compile with javac -g.");
    }
  }

  /** Data about a class that is not among these, such as a test or a library, is passed over. */
  void cover(ExecutionData data, DraftRow row) {
    byte[] bytes = bytesById.get(data.getId());
    if (bytes == null) {
      if (names.contains(data.getName())) {
        throw new InputException(
            data.getName().replace('/', '.')
                + " in --classes is not the build that JaCoCo recorded. Give the very class files that the tests ran.");
      }
      return;
    }
    DraftRow covered =
        coverageByProbes.computeIfAbsent(
            data.getId() + digits(data.getProbes()), unseen -> analyze(bytes, data));
    row.lines.or(covered.lines);
    row.methods.or(covered.methods);
    row.branches.or(covered.branches);
  }

  private static String digits(boolean[] probes) {
    char[] digits = new char[probes.length];
    for (int i = 0; i < probes.length; i++) {
      digits[i] = probes[i] ? '+' : '.';
    }
    return new String(digits);
  }

  private DraftRow analyze(byte[] bytes, ExecutionData data) {
    ExecutionDataStore store = new ExecutionDataStore();
    store.put(data);
    DraftRow covered = new DraftRow("");
    try {
      new Analyzer(store, coverage -> add(coverage, covered)).analyzeClass(bytes, data.getName());
    } catch (IOException e) {
      throw new InputException("the execution data of " + data.getName() + " is damaged.", e);
    }
    return covered;
  }

  private void add(IClassCoverage coverage, DraftRow row) {
    String className = coverage.getName().replace('/', '.');
    String directory = coverage.getPackageName().isEmpty() ? "" : coverage.getPackageName() + "/";
    String file =
        coverage.getSourceFileName() == null
            ? GzoltarNames.usualFile(className)
            : directory + coverage.getSourceFileName();
    for (IMethodCoverage counters : coverage.getMethods()) {
      Method method = new Method(className, counters.getName(), counters.getDesc());
      int first = counters.getFirstLine();
      if (first >= 0) {
        row.methods.set(
            draft.methods.of(new Element(new Location(file, first), method)),
            counters.getMethodCounter().getCoveredCount() > 0);
      }
      for (int number = Math.max(first, 0); number <= counters.getLastLine(); number++) {
        ICounter instructions = counters.getLine(number).getInstructionCounter();
        ICounter branches = counters.getLine(number).getBranchCounter();
        if (instructions.getTotalCount() > 0) {
          Element element = new Element(new Location(file, number), method);
          row.ran(draft.line(element), instructions.getCoveredCount() > 0 ? 1 : 0);
          if (withBranches) {
            draft.branchTotals(element, branches.getCoveredCount(), branches.getTotalCount(), row);
          }
        }
      }
    }
  }

  /** Finds the classes in directories and archives as JaCoCo does, and keeps their bytes. */
  private final class Scanner extends Analyzer {
    Scanner() {
      super(new ExecutionDataStore(), coverage -> {});
    }

    @Override
    public void analyzeClass(InputStream input, String location) throws IOException {
      byte[] bytes = input.readAllBytes();
      new Analyzer(
              new ExecutionDataStore(),
              coverage -> {
                bytesById.put(coverage.getId(), bytes);
                names.add(coverage.getName());
                add(coverage, new DraftRow(""));
              })
          .analyzeClass(bytes, location);
    }
  }
}
