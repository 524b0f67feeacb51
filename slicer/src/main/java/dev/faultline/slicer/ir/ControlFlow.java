package dev.faultline.slicer.ir;

import dev.faultline.slicer.program.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import soot.Unit;
import soot.jimple.JimpleBody;
import soot.toolkits.graph.Block;
import soot.toolkits.graph.BriefBlockGraph;
import soot.toolkits.graph.HashMutableDirectedGraph;
import soot.toolkits.graph.MHGPostDominatorsFinder;

/**
 * Blocks and post-dominators, without exception edges: a throw is an exit, and a call that returns
 * is no branch.
 */
final class ControlFlow {
  int[] postDominators = {1, 1};
  int[] depths = {1, 0};

  ControlFlow(JimpleBody body, Map<Unit, Statement> statements, List<Statement> ordered) {
    if (body.getTraps().isEmpty() && body.getUnits().stream().noneMatch(Unit::branches)) {
      for (Statement each : ordered) {
        each.depth = 1;
        each.successors = each.index + 1 < ordered.size() ? new int[] {each.index + 1} : new int[0];
      }
      return;
    }
    List<Block> blocks = new BriefBlockGraph(body).getBlocks();
    findPostDominators(blocks);
    for (Block block : blocks) {
      for (Unit unit : block) {
        Statement each = statements.get(unit);
        if (each != null) {
          each.block = block.getIndexInMethod();
          each.depth = depths[each.block];
          each.endsBlock = unit == block.getTail();
          each.successors =
              each.endsBlock ? heads(block.getSuccs(), statements) : new int[] {each.index + 1};
        }
      }
    }
  }

  private static int[] heads(List<Block> blocks, Map<Unit, Statement> statements) {
    return blocks.stream()
        .map(block -> statements.get(block.getHead()))
        .mapToInt(head -> head == null ? 0 : head.index)
        .distinct()
        .toArray();
  }

  private void findPostDominators(List<Block> blocks) {
    int exit = blocks.size();
    HashMutableDirectedGraph<Integer> graph = new HashMutableDirectedGraph<>();
    for (int node = exit; node >= 0; node--) {
      graph.addNode(node);
    }
    BitSet reachesExit = new BitSet();
    for (Block block : blocks) {
      block
          .getSuccs()
          .forEach(next -> graph.addEdge(block.getIndexInMethod(), next.getIndexInMethod()));
      if (block.getSuccs().isEmpty()) {
        graph.addEdge(block.getIndexInMethod(), exit);
        mark(block, reachesExit);
      }
    }
    // An endless loop has no post-dominators, so its last block is taken to be a way out.
    for (int node = exit - 1; node >= 0; node--) {
      if (!reachesExit.get(node)) {
        graph.addEdge(node, exit);
        mark(blocks.get(node), reachesExit);
      }
    }
    MHGPostDominatorsFinder<Integer> finder = new MHGPostDominatorsFinder<>(graph);
    List<List<Integer>> dominators = new ArrayList<>();
    depths = new int[exit + 1];
    for (int node = 0; node <= exit; node++) {
      dominators.add(finder.getDominators(node));
      depths[node] = dominators.get(node).size() - 1;
    }
    postDominators = new int[exit + 1];
    postDominators[exit] = exit;
    for (int node = 0; node < exit; node++) {
      for (int dominator : dominators.get(node)) {
        if (depths[dominator] == depths[node] - 1) {
          postDominators[node] = dominator;
        }
      }
    }
  }

  private static void mark(Block start, BitSet marked) {
    Deque<Block> work = new ArrayDeque<>(List.of(start));
    while (!work.isEmpty()) {
      Block block = work.pop();
      if (!marked.get(block.getIndexInMethod())) {
        marked.set(block.getIndexInMethod());
        work.addAll(block.getPreds());
      }
    }
  }
}
