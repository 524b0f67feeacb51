package dev.faultline.slicer.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Sorts classes into kinds, by the table in classes.txt. */
public final class Kinds {
  private static final List<Rule> RULES = new ArrayList<>();

  private record Rule(Kind kind, boolean inherited, List<Glob> names) {}

  static {
    for (String entry : Table.read("classes.txt")) {
      String head = entry.substring(0, entry.indexOf(':'));
      Kind kind = Kind.valueOf(head.replace("+", "").toUpperCase(Locale.ROOT).replace('-', '_'));
      List<String> names = Table.words(entry.substring(head.length() + 1));
      RULES.add(new Rule(kind, head.endsWith("+"), names.stream().map(Glob::new).toList()));
    }
  }

  private Kinds() {}

  /**
   * The kind of an object.
   *
   * @param names binary names: its nearest untraced class, then that class's supertypes
   */
  public static Kind of(List<String> names) {
    List<String> own = names.subList(0, 1);
    boolean jdk = names.get(0).startsWith("java.");
    for (Rule rule : RULES) {
      boolean inherited = rule.inherited() && (jdk || rule.kind() == Kind.ENUM);
      if (Table.anyMatches(rule.names(), inherited ? names : own)) {
        return rule.kind();
      }
    }
    return Kind.OPAQUE;
  }
}
