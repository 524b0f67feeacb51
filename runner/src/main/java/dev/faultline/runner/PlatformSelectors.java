package dev.faultline.runner;

import dev.faultline.runner.TemplateMembers.Member;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Selects part of a discovered plan by unique id. That is the one way to reach single invocations
 * of a template or a factory, which do not exist before they run.
 */
final class PlatformSelectors {
  private final TestPlan plan;
  private final TemplateMembers members;
  private final Selection selection;
  private final Set<String> finished;
  private final Map<Integer, List<DiscoverySelector>> byPosition = new TreeMap<>();

  PlatformSelectors(TestPlan plan, TemplateMembers members, Selection selection) {
    this.members = members;
    this.plan = plan;
    this.selection = selection;
    this.finished = new HashSet<>(selection.finishedMethods());
  }

  List<DiscoverySelector> select() {
    for (TestIdentifier engine : plan.getRoots()) {
      for (TestIdentifier root : plan.getChildren(engine)) {
        visit(PlatformIds.className(root), root);
      }
    }
    List<DiscoverySelector> selectors = new ArrayList<>();
    byPosition.values().forEach(selectors::addAll);
    return selectors;
  }

  private void visit(String root, TestIdentifier node) {
    Set<TestIdentifier> children = plan.getChildren(node);
    for (TestIdentifier child : children) {
      visit(root, child);
    }
    if (!children.isEmpty()) {
      return;
    }
    String id = PlatformIds.of(node, plan);
    if (UniqueIds.isInClassTemplate(node.getUniqueId())) {
      visitClassTemplate(root, members.of(node.getUniqueId()));
    } else if (selection.wants(root, id) && (node.isTest() || !finished.contains(id))) {
      UniqueIds ids = new UniqueIds(node.isTest());
      ids.addInvocations(
          node.getUniqueId(), selection.onlyInvocations(id), selection.omittedInvocations(id));
      add(root, id, ids);
    }
  }

  /**
   * A parameterised class is resumed and numbered as a whole, because its methods take turns, and
   * because JUnit runs nothing else in an invocation of which one method is selected by number.
   */
  private void visitClassTemplate(String root, List<Member> methods) {
    boolean resumed = methods.stream().anyMatch(method -> selection.wasInterrupted(method.id));
    boolean numbered = resumed || methods.stream().anyMatch(method -> isChosenInPart(method.id));
    for (Member method : methods) {
      if (selection.wants(root, method.id) && (resumed || !finished.contains(method.id))) {
        UniqueIds ids = new UniqueIds(method.plainTest);
        if (numbered) {
          ids.addClassInvocations(
              method.uniqueId,
              selection.onlyInvocations(method.id),
              selection.omittedInvocations(method.id, resumed));
        } else {
          ids.all.add(method.uniqueId);
        }
        add(root, method.id, ids);
      }
    }
  }

  private boolean isChosenInPart(String method) {
    return !selection.onlyInvocations(method).isEmpty()
        || !selection.omittedInvocations(method).isEmpty();
  }

  private void add(String root, String id, UniqueIds ids) {
    int position = selection.isOrdered() ? selection.position(root, id) : 0;
    for (String uniqueId : ids.all) {
      byPosition
          .computeIfAbsent(position, key -> new ArrayList<>())
          .add(DiscoverySelectors.selectUniqueId(uniqueId));
    }
  }
}
