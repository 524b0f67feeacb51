package dev.faultline.defects4j.truth;

import static dev.faultline.defects4j.truth.SourceStatements.first;
import static dev.faultline.defects4j.truth.SourceStatements.last;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements on either side of a place where code is missing. */
final class Neighbours {
  private final SourceStatements statements;
  private final Predicate<LineRange> hasCode;

  /** Statements without bytecode, such as bare declarations, are passed over. */
  Neighbours(SourceStatements statements, Predicate<LineRange> hasCode) {
    this.statements = statements;
    this.hasCode = hasCode;
  }

  /** For the gap just above this line. Between the members of a class there are none. */
  List<LineRange> ofGapAbove(int line) {
    List<LineRange> split =
        statements.at(line).stream().filter(span -> span.first() < line).toList();
    if (!split.isEmpty()) {
      return split;
    }
    Node around = statements.unit();
    for (Node node : statements.unit().stream().toList()) {
      if (first(node) < line && line <= last(node) && node.isDescendantOf(around)) {
        around = node;
      }
    }
    if (!(around instanceof Statement || around instanceof SwitchEntry)) {
      return List.of();
    }
    return Stream.concat(before(around, line).stream(), after(around, line).stream()).toList();
  }

  /** For a changed signature, which has no bytecode: the first statement of that method. */
  List<LineRange> ofSignatureAt(int line) {
    return statements.unit().stream()
        .filter(node -> node instanceof CallableDeclaration && first(node) <= line)
        .flatMap(method -> method.getChildNodes().stream())
        .filter(body -> body instanceof BlockStmt && line <= first(body))
        .flatMap(body -> entry(body).stream())
        .toList();
  }

  /** For an {@code else} that is missing above this line, after a branch that has ended. */
  List<LineRange> ofElseAfterBranch(int line) {
    return ofElse(
        branch -> last(branch) < line,
        Comparator.comparingInt(SourceStatements::last).thenComparingInt(SourceStatements::first));
  }

  /** For an {@code else} that is missing above this line, and would end the branch around it. */
  List<LineRange> ofElseInBranch(int line) {
    return ofElse(
        branch -> first(branch) < line && line <= last(branch),
        Comparator.comparingInt(SourceStatements::first));
  }

  /**
   * A missing {@code else} would run when the condition before it is false. So its neighbours are
   * that condition and what runs next in that case, and never the statements of the first branch.
   */
  private List<LineRange> ofElse(Predicate<Node> branches, Comparator<Node> nearness) {
    return statements.unit().findAll(IfStmt.class).stream()
        .filter(choice -> branches.test(choice.getThenStmt()))
        .max(Comparator.comparing(IfStmt::getThenStmt, nearness))
        .stream()
        .flatMap(
            choice ->
                Stream.of(
                    code(choice),
                    choice
                        .getElseStmt()
                        .flatMap(this::entry)
                        .or(() -> after(choice, last(choice) + 1))))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The previous statement, or else the branch that leads here. */
  private Optional<LineRange> before(Node around, int line) {
    for (Node node = around; node != null && !isMethod(node); node = parent(node)) {
      Optional<LineRange> found =
          code(node)
              .filter(span -> span.first() < line)
              .or(sibling(node, child -> last(child) < line, true)::findFirst);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** The next statement, or else the one that follows the block, or else the closing brace. */
  private Optional<LineRange> after(Node around, int line) {
    int end = line;
    for (Node node = around; node != null && !isMethod(node); node = parent(node)) {
      Optional<LineRange> found = sibling(node, child -> first(child) >= line, false).findFirst();
      if (found.isPresent()) {
        return found;
      }
      end = last(node);
    }
    return Optional.of(new LineRange(end, end)).filter(hasCode);
  }

  private Stream<LineRange> sibling(Node block, Predicate<Node> side, boolean backwards) {
    if (!(block instanceof BlockStmt || block instanceof SwitchEntry)) {
      return Stream.empty();
    }
    Comparator<Node> order = Comparator.comparingInt(SourceStatements::first);
    return block.getChildNodes().stream()
        .filter(child -> child instanceof Statement && side.test(child))
        .sorted(backwards ? order.reversed() : order)
        .flatMap(child -> entry(child).stream());
  }

  /** The first code of a statement: for {@code try}, {@code do} and blocks, it lies inside. */
  private Optional<LineRange> entry(Node statement) {
    return statement.stream()
        .flatMap(node -> code(node).stream())
        .min(Comparator.comparingInt(LineRange::first));
  }

  private Optional<LineRange> code(Node node) {
    return SourceStatements.header(node).filter(hasCode);
  }

  private static boolean isMethod(Node node) {
    return node instanceof BodyDeclaration || node instanceof LambdaExpr;
  }

  private static @Nullable Node parent(Node node) {
    return node.getParentNode().orElse(null);
  }
}
