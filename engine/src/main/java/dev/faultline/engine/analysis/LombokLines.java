package dev.faultline.engine.analysis;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.stmt.Statement;
import java.util.BitSet;

/**
 * The lines that Lombok gives to the members that it writes: those of its annotations, and of
 * fields without an initializer. Before 1.18.34 nothing in the class file marks these members.
 */
final class LombokLines {
  private final BitSet declaring = new BitSet();
  private final BitSet running = new BitSet();

  LombokLines(String source) {
    if (source.contains("lombok.")) {
      JavaOutline.parse(source).ifPresent(unit -> unit.walk(this::note));
    }
  }

  private void note(Node node) {
    if (node instanceof AnnotationExpr || node instanceof FieldDeclaration) {
      mark(node, declaring);
    } else if (node instanceof Statement
        || node instanceof EnumConstantDeclaration
        || (node instanceof VariableDeclarator variable && variable.getInitializer().isPresent())) {
      mark(node, running);
    } else if (node instanceof CallableDeclaration<?> method) {
      mark(method.getName(), running);
    }
  }

  private static void mark(Node node, BitSet lines) {
    node.getRange().ifPresent(range -> lines.set(range.begin.line, range.end.line + 1));
  }

  boolean holdsNoCode(int line) {
    return declaring.get(line) && !running.get(line);
  }
}
