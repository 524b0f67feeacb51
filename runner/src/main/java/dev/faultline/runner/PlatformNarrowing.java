package dev.faultline.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.TestIdentifier;

/** Prunes the tree that an engine of the JUnit Platform is about to run. */
final class PlatformNarrowing {
  /** An engine asks for its tree several times, and a suite's engines ask again. */
  private static final Set<TestDescriptor> DONE =
      Collections.newSetFromMap(new IdentityHashMap<>());

  private PlatformNarrowing() {}

  static synchronized void narrow(Object engine, Selection selection) {
    if (!DONE.contains(engine)) {
      keeps((TestDescriptor) engine, selection);
    }
  }

  private static boolean keeps(TestDescriptor node, Selection selection) {
    if (isEngine(node)) {
      DONE.add(node);
      String id = lastSegment(node).getValue();
      if (id.equals("junit-vintage") || id.equals("testng")) {
        // Their frameworks are narrowed in their own terms.
        return !node.getChildren().isEmpty();
      }
    } else if (node.getChildren().isEmpty()) {
      return isWanted(node, selection);
    }
    boolean any = false;
    for (TestDescriptor child : new ArrayList<>(node.getChildren())) {
      if (keeps(child, selection)) {
        any = true;
      } else if (!isEngine(child)) {
        node.removeChild(child);
      }
    }
    return any;
  }

  private static boolean isWanted(TestDescriptor leaf, Selection selection) {
    List<TestIdentifier> path = new ArrayList<>();
    String root = "";
    for (TestDescriptor node = leaf; node != null; node = node.getParent().orElse(null)) {
      TestIdentifier identifier = TestIdentifier.from(node);
      path.add(identifier);
      root = PlatformIds.className(identifier).isEmpty() ? root : PlatformIds.className(identifier);
    }
    return selection.wants(root, PlatformIds.of(path));
  }

  private static boolean isEngine(TestDescriptor node) {
    return lastSegment(node).getType().equals("engine");
  }

  private static UniqueId.Segment lastSegment(TestDescriptor node) {
    List<UniqueId.Segment> segments = node.getUniqueId().getSegments();
    return segments.get(segments.size() - 1);
  }
}
