package dev.faultline.slicer.branches;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.MethodCode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jacoco.core.internal.analysis.filter.IFilterContext;
import org.jacoco.core.internal.analysis.filter.Replacements;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * A method without the code that its compiler made up.
 *
 * @param lines the ids of the lines that are left, each once or more
 */
public record SourceMethod(MethodCode code, List<Integer> lines, List<Side> sides) {
  /**
   * One side of a decision in the source.
   *
   * @param edges the method's edges that count as taking it
   */
  public record Side(int line, int decision, int side, List<Integer> edges) {}

  /** The methods of a class of which a line is left. */
  public static List<SourceMethod> in(ClassCode type) {
    IFilterContext context = Filtering.contextOf(type.node());
    List<SourceMethod> methods = new ArrayList<>();
    for (MethodCode code : type.methods()) {
      if (code.hasCode()) {
        SourceMethod method = of(code, Filtering.of(code, context));
        if (!method.lines.isEmpty()) {
          methods.add(method);
        }
      }
    }
    return methods;
  }

  private static SourceMethod of(MethodCode code, Filtering filtering) {
    List<Integer> lines = new ArrayList<>();
    List<Integer> decisions = new ArrayList<>();
    Map<AbstractInsnNode, List<Integer>> firstEdges = new HashMap<>();
    int edges = 0;
    int previous = Lines.NONE;
    for (int i = 0, size = code.size(); i < size; i++) {
      AbstractInsnNode instruction = code.instruction(i);
      int sides = Decisions.sides(instruction);
      if (sides > 0) {
        firstEdges
            .computeIfAbsent(filtering.original(instruction), key -> new ArrayList<>())
            .add(edges);
        edges += sides;
      }
      if ((sides > 0 || code.line(i) != previous)
          && code.line(i) != Lines.NONE
          && !code.isInlined(i)
          && filtering.keeps(instruction)) {
        previous = code.line(i);
        lines.add(previous);
        if (sides > 0) {
          decisions.add(i);
        }
      }
    }
    List<Side> all = new ArrayList<>();
    Map<Integer, Integer> decisionsOnLine = new HashMap<>();
    for (int index : decisions) {
      List<Collection<Replacements.InstructionBranch>> sides =
          filtering.sides(code.instruction(index));
      int decision =
          sides.size() < 2 ? -1 : decisionsOnLine.merge(code.line(index), 1, Integer::sum) - 1;
      for (int side = 0; decision >= 0 && side < sides.size(); side++) {
        List<Integer> taking = new ArrayList<>();
        for (Replacements.InstructionBranch part : sides.get(side)) {
          for (int first :
              firstEdges.getOrDefault(filtering.original(part.instruction), List.of())) {
            taking.add(first + part.branch);
          }
        }
        all.add(new Side(code.line(index), decision, side, taking));
      }
    }
    return new SourceMethod(code, lines, all);
  }
}
