package dev.faultline.report.lookup;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Finds the test that a user names: by its id, or without its package, class or invocation. */
public final class TestLookup {
  private TestLookup() {}

  public static Row find(Result result, String name) {
    List<String> ids = result.rows().stream().map(Row::id).toList();
    String wanted = dotted(name);
    List<Predicate<String>> strictestFirst =
        List.of(
            name::equals,
            id -> dotted(id).endsWith(wanted),
            id -> dotted(id).contains(wanted + "[") || dotted(id).contains(wanted + "."));
    return strictestFirst.stream()
        .flatMap(rule -> Choice.only(ids.stream().filter(rule).toList(), "test", name).stream())
        .findFirst()
        .map(id -> result.rows().get(ids.indexOf(id)))
        .orElseThrow(() -> unknown(result, ids, name));
  }

  /** Maven writes {@code Class.method}, and Defects4J {@code Class::method}. */
  private static String dotted(String name) {
    return "." + name.strip().replace("::", ".").replace('#', '.');
  }

  private static InputException unknown(Result result, List<String> ids, String name) {
    String part = name.toLowerCase(Locale.ROOT);
    List<String> similar =
        ids.stream().filter(id -> id.toLowerCase(Locale.ROOT).contains(part)).toList();
    List<String> failed = result.rows().stream().filter(Row::failed).map(Row::id).toList();
    String message = "this result has no test '" + name + "'. ";
    if (!similar.isEmpty()) {
      return new InputException(message + "These are similar:" + Choice.list(similar));
    }
    return new InputException(
        failed.isEmpty()
            ? message + "'faultline export --format jsonl' lists all."
            : message + "These failed:" + Choice.list(failed));
  }
}
