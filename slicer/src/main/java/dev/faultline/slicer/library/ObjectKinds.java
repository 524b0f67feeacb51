package dev.faultline.slicer.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Sorts classes into kinds, by the table in classes.txt. */
public final class ObjectKinds {
  private static final List<Rule> RULES = new ArrayList<>();

  private record Rule(ObjectKind kind, boolean inherited, Globs names) {}

  static {
    for (String entry : RuleFile.read("classes.txt")) {
      String head = entry.substring(0, entry.indexOf(':'));
      ObjectKind kind =
          ObjectKind.valueOf(head.replace("+", "").toUpperCase(Locale.ROOT).replace('-', '_'));
      List<String> names = RuleFile.words(entry.substring(head.length() + 1));
      RULES.add(new Rule(kind, head.endsWith("+"), new Globs(names)));
    }
  }

  private ObjectKinds() {}

  /**
   * The kind of an object.
   *
   * @param names binary names: its nearest untraced class, then that class's supertypes
   */
  public static ObjectKind of(List<String> names) {
    List<String> own = names.subList(0, 1);
    boolean jdk = names.get(0).startsWith("java.");
    for (Rule rule : RULES) {
      boolean inherited = rule.inherited() && (jdk || rule.kind() == ObjectKind.ENUM);
      if (rule.names().matchesAny(inherited ? names : own)) {
        return rule.kind();
      }
    }
    return ObjectKind.OPAQUE;
  }
}
