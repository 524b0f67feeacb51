package dev.faultline.defects4j.run;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tests that should fail, and how a result differs from that. */
final class Triggers {
  private static final int NAMED = 3;

  private final Set<String> expected = new LinkedHashSet<>();

  /** From Defects4J's {@code Class::method} names. */
  Triggers(List<String> names) {
    names.forEach(name -> expected.add(method(name.replace("::", "#"))));
  }

  /** Defects4J does not tell the invocations of a parameterised test apart. */
  static String method(String id) {
    int bracket = id.indexOf('[');
    return bracket < 0 ? id : id.substring(0, bracket);
  }

  /** Trigger tests that did not fail, then other tests that did. */
  List<String> mismatches(Result result) {
    return Stream.concat(missing(result).stream(), extra(result).stream()).toList();
  }

  /** Empty if the failing tests are exactly the trigger tests. */
  String describe(Result result) {
    return Stream.of(
            list("triggers that did not fail", missing(result)),
            list("other failures", extra(result)))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }

  static String list(String title, List<String> tests) {
    if (tests.isEmpty()) {
      return "";
    }
    String more = tests.size() > NAMED ? " and " + (tests.size() - NAMED) + " more" : "";
    return title + ": " + String.join(" ", tests.subList(0, Math.min(NAMED, tests.size()))) + more;
  }

  private List<String> missing(Result result) {
    Set<String> failing = failing(result);
    return expected.stream().filter(test -> !failing.contains(test)).toList();
  }

  private List<String> extra(Result result) {
    return failing(result).stream().filter(test -> !expected.contains(test)).toList();
  }

  private static Set<String> failing(Result result) {
    return result.rows().stream()
        .filter(Row::failed)
        .map(row -> method(row.id()))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
