package dev.faultline.runner;

import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;

/** Notes the methods of parameterised classes, which a filter sees and a finished plan hides. */
final class TemplateMembers implements PostDiscoveryFilter {
  private final List<Member> members = new ArrayList<>();

  @Override
  public FilterResult apply(TestDescriptor node) {
    String uniqueId = node.getUniqueId().toString();
    TestSource source = node.getSource().orElse(null);
    if (source instanceof MethodSource && UniqueIds.isInClassTemplate(uniqueId)) {
      MethodSource method = (MethodSource) source;
      members.add(
          new Member(
              uniqueId, TestIds.of(method.getClassName(), method.getMethodName()), node.isTest()));
    }
    return FilterResult.included("");
  }

  List<Member> of(String uniqueId) {
    List<Member> found = new ArrayList<>();
    for (Member member : members) {
      if (member.uniqueId.startsWith(uniqueId + '/')) {
        found.add(member);
      }
    }
    return found;
  }

  /** A method, before any invocation of it or of its class. */
  static final class Member {
    final String uniqueId;
    final String id;
    final boolean plainTest;

    Member(String uniqueId, String id, boolean plainTest) {
      this.uniqueId = uniqueId;
      this.id = id;
      this.plainTest = plainTest;
    }
  }
}
