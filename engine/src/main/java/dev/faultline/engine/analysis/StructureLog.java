package dev.faultline.engine.analysis;

import dev.faultline.slicer.branches.BranchLog;
import dev.faultline.slicer.branches.SourceMethod;
import dev.faultline.slicer.defuse.End;
import dev.faultline.slicer.defuse.Pair;
import dev.faultline.slicer.defuse.PairLog;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.Branch;
import dev.faultline.spectra.DefUse;
import dev.faultline.spectra.DefUsePair;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Structure;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Collects the methods, branches and def-use pairs that spans run. Thread-safe. */
final class StructureLog {
  private static final Comparator<DefUsePair> PAIR_ORDER =
      Comparator.comparing(DefUsePair::className)
          .thenComparing(DefUsePair::variable)
          .thenComparing(pair -> pair.definition().element().location())
          .thenComparing(pair -> pair.use().element().location());

  private final boolean wantsPairs;
  private final BranchLog branchLog = new BranchLog();
  private final PairLog pairLog = new PairLog();
  private final Reached edges = new Reached();
  private final Reached pairs = new Reached();
  private volatile boolean traced;

  StructureLog(boolean wantsPairs) {
    this.wantsPairs = wantsPairs;
  }

  void observe(Execution execution, SlicedTest test) {
    edges.add(
        test,
        branchLog.reached(execution.loaded, execution.counts),
        branchLog.reached(execution.loaded, execution.outsideCounts));
    if (wantsPairs && !execution.span.has(TraceFormat.HIT_ONLY)) {
      if (test.verdict != Verdict.OUTSIDE) {
        traced = true;
      }
      PairLog.Seen seen = pairLog.observe(execution);
      pairs.add(test, seen.inTest(), seen.outside());
    }
  }

  /** The ids are those of the tests' rows. A fault here must not cost the slices. */
  Structure structure(
      List<ClassCode> production,
      CodeBase code,
      Elements elements,
      Map<SlicedTest, String> ids,
      Set<String> warnings) {

    try {
      return structure(production, code, elements, ids);
    } catch (RuntimeException e) {
      warnings.add("Branch and def-use coverage could not be worked out: " + e);
      return Structure.UNKNOWN;
    }
  }

  private Structure structure(
      List<ClassCode> production, CodeBase code, Elements elements, Map<SlicedTest, String> ids) {
    Map<String, ClassCode> classes = new TreeMap<>();
    production.forEach(type -> classes.putIfAbsent(ProjectClasses.key(type), type));
    BitSet generated = new BitSet();
    generated.set(0, elements.all.size());
    List<Element> methods = new ArrayList<>();
    List<Branch> branches = new ArrayList<>();
    int[] methodOf = new int[branchLog.size()];
    Arrays.fill(methodOf, -1);
    int[] branchOf = methodOf.clone();
    for (ClassCode type : classes.values()) {
      for (SourceMethod source : SourceMethod.in(type)) {
        Method method = Elements.method(source.code());
        int number = branchLog.numberOf(source.code());
        int first = Integer.MAX_VALUE;
        int[] own =
            source.lines().stream().mapToInt(elements::indexOf).filter(line -> line >= 0).toArray();
        if (own.length == 0) {
          continue;
        }
        for (int line : own) {
          generated.clear(line);
          first = Math.min(first, line);
        }
        if (number >= 0) {
          methodOf[number] = methods.size();
        }
        methods.add(new Element(elements.all.get(first).location(), method));
        for (SourceMethod.Side side : source.sides()) {
          for (int edge : number < 0 ? List.<Integer>of() : side.edges()) {
            branchOf[number + 1 + edge] = branches.size();
          }
          branches.add(
              new Branch(elements.location(side.line()), method, side.decision(), side.side()));
        }
      }
    }
    return new Structure(
        ElementSet.of(generated.stream().toArray()),
        edges.goals(methods, methodOf, ids),
        edges.goals(branches, branchOf, ids),
        traced ? defUse(code, elements, generated, ids) : null);
  }

  private DefUse defUse(
      CodeBase code, Elements elements, BitSet generated, Map<SlicedTest, String> ids) {
    Predicate<End> counts =
        end -> elements.indexOf(end.line) >= 0 && !generated.get(elements.indexOf(end.line));
    Map<DefUsePair, Pair> found = new TreeMap<>(PAIR_ORDER);
    for (Pair pair : pairLog.pairsIn(code)) {
      if (counts.test(pair.write()) && counts.test(pair.read())) {
        found.put(
            new DefUsePair(
                pair.owner().name.replace('/', '.'),
                pair.write().variable.toString(),
                end(pair.write(), pair.writer(), elements),
                end(pair.read(), pair.reader(), elements),
                pair.methodScope()),
            pair);
      }
    }
    List<Pair> ordered = List.copyOf(found.values());
    return new DefUse(
        pairs.goals(List.copyOf(found.keySet()), pairLog.indices(ordered), ids),
        ran(ordered, Pair::write),
        ran(ordered, Pair::read));
  }

  private static DefUsePair.End end(End end, MethodCode entry, Elements elements) {
    return new DefUsePair.End(elements.all.get(elements.indexOf(end.line)), Elements.method(entry));
  }

  private ElementSet ran(List<Pair> all, Function<Pair, End> end) {
    return ElementSet.of(
        IntStream.range(0, all.size()).filter(i -> pairLog.ran(end.apply(all.get(i)))).toArray());
  }
}
