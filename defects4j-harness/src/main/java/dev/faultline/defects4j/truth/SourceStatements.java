package dev.faultline.defects4j.truth;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.LocalClassDeclarationStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.TryStmt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The statements of a source file. Bytecode names only some lines of a statement that spans
 * several, so a label on any of them has to stand for all.
 */
final class SourceStatements {
  private final CompilationUnit unit;
  private final List<LineRange> spans = new ArrayList<>();

  SourceStatements(String source) {
    ParserConfiguration configuration =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.RAW)
            .setAttributeComments(false);
    unit = new JavaParser(configuration).parse(source).getResult().orElseGet(CompilationUnit::new);
    unit.walk(node -> header(node).ifPresent(spans::add));
  }

  boolean isEmpty() {
    return spans.isEmpty();
  }

  CompilationUnit unit() {
    return unit;
  }

  /** The statements that have a part on this line. */
  List<LineRange> at(int line) {
    return spans.stream().filter(span -> span.contains(line)).toList();
  }

  /**
   * The node's own lines: all of a simple statement, the condition of a compound one. A statement
   * that holds an anonymous class or a lambda block ends where that begins.
   */
  static Optional<LineRange> header(Node node) {
    if (node instanceof CatchClause clause) {
      return Optional.of(new LineRange(first(clause), last(clause.getParameter())));
    }
    if (node instanceof BlockStmt
        || node instanceof LabeledStmt
        || node instanceof LocalClassDeclarationStmt
        || (node instanceof TryStmt attempt && attempt.getResources().isEmpty())
        || !(node instanceof Statement
            || node instanceof FieldDeclaration
            || node instanceof EnumConstantDeclaration)) {
      return Optional.empty();
    }
    List<Node> parts = node.getChildNodes().stream().filter(part -> !isBody(part)).toList();
    boolean compound = parts.size() < node.getChildNodes().size();
    int first = first(node);
    int last =
        compound ? parts.stream().mapToInt(SourceStatements::last).max().orElse(first) : last(node);
    if (node instanceof Statement statement && statement.isDoStmt()) {
      first = first(statement.asDoStmt().getCondition());
    }
    Optional<Node> nested =
        parts.stream()
            .flatMap(Node::stream)
            .filter(SourceStatements::isBody)
            .min(Comparator.comparingInt(SourceStatements::first));
    if (nested.isPresent()) {
      last = Math.max(first, first(nested.get()) - 1);
    }
    return Optional.of(new LineRange(first, last));
  }

  private static boolean isBody(Node node) {
    return node instanceof Statement
        || node instanceof SwitchEntry
        || node instanceof CatchClause
        || node instanceof BodyDeclaration;
  }

  static int first(Node node) {
    return node.getBegin().map(position -> position.line).orElse(0);
  }

  static int last(Node node) {
    return node.getEnd().map(position -> position.line).orElse(0);
  }
}
