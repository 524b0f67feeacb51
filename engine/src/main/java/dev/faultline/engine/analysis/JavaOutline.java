package dev.faultline.engine.analysis;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithAnnotations;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The outline of a Java file, from its syntax tree. */
final class JavaOutline implements Outline {
  /** A statement is followed over at most so many further lines. */
  static final int MAX_LINES = 8;

  private final Map<Integer, Set<String>> names = new HashMap<>();
  private final List<Declared> declared = new ArrayList<>();

  /** A type, a field or a method. A record's component is a field, and the method that reads it. */
  private record Declared(Kind kind, String owner, SimpleName name, Node node) {}

  private enum Kind {
    TYPE,
    FIELD,
    METHOD
  }

  private JavaOutline(CompilationUnit unit) {
    visit(unit, "", 1);
  }

  /** Empty if the text is not Java as far as the parser knows it. */
  static Optional<CompilationUnit> parse(String text) {
    ParserConfiguration lean =
        new ParserConfiguration()
            .setLanguageLevel(LanguageLevel.RAW)
            .setAttributeComments(false)
            .setDetectOriginalLineSeparator(false);
    try {
      return Optional.of(new JavaParser(lean).parse(text))
          .filter(ParseResult::isSuccessful)
          .flatMap(ParseResult::getResult);
    } catch (StackOverflowError deepExpression) {
      return Optional.empty();
    }
  }

  static Optional<Outline> of(String text) {
    try {
      return parse(text).map(JavaOutline::new);
    } catch (StackOverflowError deepExpression) {
      return Optional.empty();
    }
  }

  static int line(Node node) {
    return node.getBegin().map(begin -> begin.line).orElse(0);
  }

  /** {@code start} is the first line of the innermost statement, member or annotation. */
  private void visit(Node node, String owner, int start) {
    if (node instanceof SimpleName name) {
      for (int line = Math.max(start, line(name) - MAX_LINES); line <= line(name); line++) {
        names.computeIfAbsent(line, key -> new LinkedHashSet<>()).add(name.getIdentifier());
      }
    }
    declare(node, owner);
    for (Node child : node.getChildNodes()) {
      visit(
          child,
          node instanceof TypeDeclaration<?> type ? type.getNameAsString() : owner,
          startOf(child, node, start));
    }
  }

  /** A declaration is no statement, so nothing in it continues the line of its annotation. */
  private static int startOf(Node child, Node parent, int start) {
    return child instanceof Statement
            || child instanceof AnnotationExpr
            || parent instanceof BodyDeclaration
            || parent instanceof CompilationUnit
        ? line(child)
        : start;
  }

  private void declare(Node node, String owner) {
    if (node instanceof TypeDeclaration<?> type) {
      declared.add(new Declared(Kind.TYPE, owner, type.getName(), node));
    } else if (node instanceof CallableDeclaration<?> method) {
      declared.add(new Declared(Kind.METHOD, owner, method.getName(), node));
    } else if (node instanceof FieldDeclaration field) {
      field
          .getVariables()
          .forEach(each -> declared.add(new Declared(Kind.FIELD, owner, each.getName(), node)));
    }
    if (node instanceof RecordDeclaration type) {
      for (Parameter component : type.getParameters()) {
        declared.add(
            new Declared(Kind.FIELD, type.getNameAsString(), component.getName(), component));
        declared.add(
            new Declared(Kind.METHOD, type.getNameAsString(), component.getName(), component));
        declared.add(new Declared(Kind.METHOD, type.getNameAsString(), type.getName(), component));
      }
    }
  }

  private Stream<Declared> find(Kind kind, String name) {
    return declared.stream()
        .filter(each -> each.kind() == kind && each.name().getIdentifier().equals(name));
  }

  @Override
  public Set<String> namesAt(int line) {
    return names.getOrDefault(line, Set.of());
  }

  @Override
  public Optional<Integer> lineOfField(String owner, String name) {
    return find(Kind.FIELD, name)
        .filter(each -> isIn(each, owner))
        .map(each -> line(each.name()))
        .findFirst();
  }

  /** The class file's name of a local or an anonymous class starts with a number. */
  private static boolean isIn(Declared member, String owner) {
    return member.owner().equals(owner) || (!owner.isEmpty() && Character.isDigit(owner.charAt(0)));
  }

  @Override
  public Optional<Integer> lineOfType(String name) {
    return find(Kind.TYPE, name).map(each -> line(each.name())).findFirst();
  }

  @Override
  public List<Annotation> annotationsOf(Member member) {
    return find(member.method() ? Kind.METHOD : Kind.FIELD, member.name())
        .filter(each -> isIn(each, member.owner()))
        .map(Declared::node)
        .filter(
            node ->
                member.firstLine() == 0
                    || node instanceof Parameter
                    || holds(node, member.firstLine()))
        .flatMap(
            node ->
                node instanceof CallableDeclaration<?> method
                    ? Stream.concat(Stream.of(node), method.getParameters().stream())
                    : Stream.of(node))
        .flatMap(node -> ((NodeWithAnnotations<?>) node).getAnnotations().stream())
        // One annotation may hold others, as that for a repeated one does.
        .flatMap(outer -> outer.findAll(AnnotationExpr.class).stream())
        .map(each -> new Annotation(each.getName().getIdentifier(), line(each), argumentsOf(each)))
        .toList();
  }

  private static boolean holds(Node node, int line) {
    return node.getRange()
        .filter(range -> range.begin.line <= line && line <= range.end.line)
        .isPresent();
  }

  /** Without those of the annotations inside it. */
  private static String argumentsOf(AnnotationExpr annotation) {
    String text = annotation.getTokenRange().map(Object::toString).orElse("");
    boolean holdsOthers = annotation.findAll(AnnotationExpr.class).size() > 1;
    return holdsOthers || text.indexOf('(') < 0 ? "" : text.substring(text.indexOf('('));
  }
}
