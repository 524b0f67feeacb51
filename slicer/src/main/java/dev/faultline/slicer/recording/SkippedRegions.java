package dev.faultline.slicer.recording;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.recording.SkippedRegion;
import gnu.trove.list.array.TIntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the project's code that did not run because a statement ended as it did, and from there the
 * methods that never ran at all. It answers why a line was not reached.
 */
final class SkippedRegions {
  /** Calls lead to most of a project in the end, so only the nearest methods are kept. */
  private static final int MAX_METHODS = 2000;

  private final IntFunction<Location> locations;
  private final SideEffects sideEffects;
  private final Set<MethodCode> methodsRun;
  private final Set<Location> linesRun;
  private final List<SkippedRegion> regions = new ArrayList<>();
  private final Map<MethodCode, Integer> ofMethods = new HashMap<>();
  private final Queue<MethodCode> unread = new ArrayDeque<>();

  /** {@code next} is the statement that ran after a branch. */
  record Outcome(MappedMethod method, Statement statement, boolean threw, int next) {}

  SkippedRegions(
      IntFunction<Location> locations,
      SideEffects sideEffects,
      Set<MethodCode> methodsRun,
      Set<Location> linesRun) {
    this.locations = locations;
    this.sideEffects = sideEffects;
    this.methodsRun = methodsRun;
    this.linesRun = linesRun;
  }

  /** The index of the region that an outcome skipped; -1 if all of it ran at some time. */
  int after(Outcome outcome) {
    MethodCode method = outcome.method.code;
    Body body = outcome.method.body;
    Statement statement = outcome.statement;
    if (method.owner.role == Role.LIBRARY) {
      return -1;
    }
    BitSet instructions = new BitSet();
    if (outcome.threw) {
      walk(body, IntStream.of(statement.successors), each -> each == statement, instructions);
    } else if (statement.op == Statement.Op.BRANCH) {
      int join = body.postDominator(statement.block);
      IntStream others = IntStream.of(statement.successors).filter(each -> each != outcome.next);
      walk(body, others, each -> each == statement || each.block == join, instructions);
    } else if (statement.op == Statement.Op.CALL) {
      // It could have run another method, or have thrown.
      instructions.set(statement.instruction);
      IntStream handlers =
          method.node.tryCatchBlocks.stream()
              .filter(
                  block ->
                      block.type != null
                          && method.indexOf(block.start) <= statement.instruction
                          && statement.instruction < method.indexOf(block.end))
              .mapToInt(block -> body.firstFrom(method.indexOf(block.handler)));
      walk(body, handlers, each -> linesRun.contains(locations.apply(each.line)), instructions);
    }
    SkippedRegion region = regionOf(method, instructions.stream());
    if (region.lines().isEmpty() && region.callees().isEmpty()) {
      return -1;
    }
    regions.add(region);
    return regions.size() - 1;
  }

  private static void walk(
      Body body, IntStream starts, Predicate<Statement> stops, BitSet instructions) {
    BitSet seen = new BitSet();
    TIntArrayList work = new TIntArrayList(starts.toArray());
    while (!work.isEmpty()) {
      Statement statement = body.statements[work.removeAt(work.size() - 1)];
      if (!seen.get(statement.index) && !stops.test(statement)) {
        seen.set(statement.index);
        instructions.set(statement.instruction);
        work.add(statement.successors);
      }
    }
  }

  private SkippedRegion regionOf(MethodCode method, IntStream instructions) {
    Set<Location> lines = new LinkedHashSet<>();
    Set<Integer> callees = new LinkedHashSet<>();
    int[] previous = {Lines.NONE};
    instructions.forEach(
        index -> {
          int line = method.line(index);
          if (line != Lines.NONE && line != previous[0]) {
            lines.add(locations.apply(line));
          }
          previous[0] = line;
          for (MethodCode callee : sideEffects.calleesOf(method.instruction(index))) {
            if (!methodsRun.contains(callee)
                && (ofMethods.size() < MAX_METHODS || ofMethods.containsKey(callee))) {
              callees.add(ofMethods.computeIfAbsent(callee, this::reserve));
            }
          }
        });
    lines.removeIf(linesRun::contains);
    return new SkippedRegion(List.copyOf(lines), List.copyOf(callees));
  }

  private int reserve(MethodCode method) {
    unread.add(method);
    regions.add(new SkippedRegion(List.of(), List.of()));
    return regions.size() - 1;
  }

  /** All regions, once the methods that they could have called are added. */
  List<SkippedRegion> finish() {
    for (MethodCode method = unread.poll(); method != null; method = unread.poll()) {
      SkippedRegion region = regionOf(method, IntStream.range(0, method.size()));
      regions.set(Objects.requireNonNull(ofMethods.get(method)), region);
    }
    return regions;
  }
}
