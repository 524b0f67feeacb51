package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The annotations on the project's fields and methods that decide what a framework does with a
 * value.
 */
final class AnnotatedMembers {
  /** These count only with arguments, since a bare marker leaves little room for a fault. */
  private static final Pattern FRAMEWORK =
      Pattern.compile(
          "^L(org/springframework|jakarta|javax|com/fasterxml|tools/jackson|org/hibernate)/");

  private static final Pattern CONSTRAINT = Pattern.compile("/constraints/");

  /** A fault in these keeps a method from running, or changes no value that passes through it. */
  private static final Pattern ROUTING =
      Pattern.compile("Mapping;|/Transactional;|/ModelAttribute;|/PathVariable;");

  private final SourceTexts sources;
  private final Map<String, List<Member>> byName = new HashMap<>();
  private final Map<String, List<Member>> byFile = new HashMap<>();

  /** {@code lines} are those of a method's code. */
  private record Member(
      ClassCode owner,
      String name,
      boolean method,
      List<AnnotationNode> annotations,
      IntSummaryStatistics lines) {}

  AnnotatedMembers(List<ClassCode> production, SourceTexts sources) {
    this.sources = sources;
    for (ClassCode owner : production) {
      for (FieldNode field : owner.node().fields) {
        add(
            new Member(
                owner,
                field.name,
                false,
                deciding(Stream.ofNullable(field.visibleAnnotations)),
                new IntSummaryStatistics()));
      }
      for (MethodNode method : owner.node().methods) {
        Stream<List<AnnotationNode>> onParameters =
            Stream.ofNullable(method.visibleParameterAnnotations)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull);
        List<AnnotationNode> annotations =
            deciding(Stream.concat(Stream.ofNullable(method.visibleAnnotations), onParameters));
        if (!annotations.isEmpty()) {
          String name =
              method.name.equals("<init>") ? SourceTexts.simpleName(owner.name) : method.name;
          add(new Member(owner, name, true, annotations, linesOf(method)));
        }
      }
    }
  }

  private static List<AnnotationNode> deciding(Stream<List<AnnotationNode>> lists) {
    return lists
        .flatMap(List::stream)
        .filter(each -> !ROUTING.matcher(each.desc).find())
        .filter(
            each ->
                FRAMEWORK.matcher(each.desc).find()
                    && (each.values != null || CONSTRAINT.matcher(each.desc).find()))
        .toList();
  }

  static IntSummaryStatistics linesOf(MethodNode method) {
    return Arrays.stream(method.instructions.toArray())
        .filter(LineNumberNode.class::isInstance)
        .mapToInt(node -> ((LineNumberNode) node).line)
        .summaryStatistics();
  }

  private void add(Member member) {
    if (!member.annotations().isEmpty()) {
      byName.computeIfAbsent(member.name(), key -> new ArrayList<>()).add(member);
      byFile.computeIfAbsent(sources.fileOf(member.owner()), key -> new ArrayList<>()).add(member);
    }
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  /** Those of the fields, and of the methods without code, that a name can mean in a file. */
  Stream<Declaration> named(String name, String file) {
    List<Member> members = byName.getOrDefault(name, List.of());
    List<ClassCode> visible =
        sources.visibleFrom(file, members.stream().map(Member::owner).toList());
    return members.stream()
        .filter(
            member ->
                member.method()
                    ? member.lines().getCount() == 0 && visible.contains(member.owner())
                    : sources.fileOf(member.owner()).equals(file))
        .flatMap(member -> place(member, member.annotations()));
  }

  /** Those of the method that holds a line, and of its parameters. */
  Stream<Declaration> around(Location line) {
    return byFile.getOrDefault(line.file(), List.of()).stream()
        .filter(
            member ->
                member.lines().getMin() <= line.line() && line.line() <= member.lines().getMax())
        .flatMap(member -> place(member, member.annotations()));
  }

  Stream<Declaration> constraintsIn(String file) {
    return byFile.getOrDefault(file, List.of()).stream()
        .filter(member -> !member.method())
        .flatMap(
            member ->
                place(
                    member,
                    member.annotations().stream()
                        .filter(each -> CONSTRAINT.matcher(each.desc).find())
                        .toList()));
  }

  private Stream<Declaration> place(Member member, List<AnnotationNode> annotations) {
    if (annotations.isEmpty()) {
      return Stream.empty();
    }
    String file = sources.fileOf(member.owner());
    Set<String> names =
        annotations.stream()
            .map(each -> SourceTexts.simpleName(Type.getType(each.desc).getInternalName()))
            .collect(Collectors.toSet());
    Outline.Member written =
        new Outline.Member(
            SourceTexts.simpleName(member.owner().name),
            member.name(),
            member.method(),
            member.lines().getCount() == 0 ? 0 : member.lines().getMin());
    return sources.outline(file).annotationsOf(written).stream()
        .filter(each -> names.contains(each.name()))
        .map(each -> new Declaration(new Location(file, each.line()), "@" + each.name()));
  }
}
