package dev.faultline.report.inspect;

import dev.faultline.report.lookup.LineLookup;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a question is about. */
sealed interface Place {
  /** Such as {@code @41}, or {@code @41.order.lines} for something inside one of its variables. */
  Pattern EXECUTION = Pattern.compile("@(\\d{1,17})(?:[. ]\\s*(\\S.*))?");

  Pattern CALL = Pattern.compile("call\\s*@(\\d{1,17})");

  /**
   * Such as {@code Order#add}, {@code shop.Order.add(Product, int)}, {@code Order::add} or {@code
   * add()}.
   */
  Pattern MEMBER =
      Pattern.compile(
          "(?:at\\s+)?(?:new\\s+)?(?:([\\p{javaJavaIdentifierPart}.]+)(?:#|::|\\.))?([^#:.()/\\\\]+)(?:\\([^:]*\\))?;?");

  /** All of the call that an execution is in. */
  record Call(long id) implements Place {}

  record Line(Location location) implements Place {}

  /** {@code path} names a variable, and then members within members; it may be empty. */
  record Execution(long id, List<String> path) implements Place {}

  /** A method or a field. {@code type} may lack its package and its outer classes, or be empty. */
  record Member(String type, String name) implements Place {
    boolean isIn(String className) {
      return type.isEmpty()
          || ("." + className.replace('$', '.')).endsWith("." + type.replace('$', '.'));
    }

    boolean is(Method method) {
      String simpleName = method.className().replaceFirst(".*[.$]", "");
      boolean constructs = method.name().equals("<init>");
      return (constructs
              && (name.equals("new") || name.equals(simpleName))
              && (isIn(method.className()) || method.className().equals(type + "." + name)))
          || (name.equals(method.name()) && isIn(method.className()));
    }

    @Override
    public String toString() {
      return type.isEmpty() ? name : type + "#" + name;
    }
  }

  static Place parse(String typed, Result result) {
    String text = typed.strip();
    Matcher call = CALL.matcher(text);
    if (call.matches()) {
      return new Call(Long.parseLong(call.group(1)));
    }
    Matcher execution = EXECUTION.matcher(text);
    if (execution.matches()) {
      String path = Objects.requireNonNullElse(execution.group(2), "");
      return new Execution(
          Long.parseLong(execution.group(1)),
          Pattern.compile("\\[[^]]*]|[^.\\[]+")
              .matcher(path)
              .results()
              .map(MatchResult::group)
              .toList());
    }
    Matcher member = MEMBER.matcher(text);
    if (member.matches() && !text.startsWith("@") && !text.matches(".*\\.(java|kt|groovy|scala)")) {
      return new Member(Objects.requireNonNullElse(member.group(1), ""), member.group(2));
    }
    if (!LineLookup.namesLine(text)) {
      throw new InputException(
          "'"
              + typed
              + "' names no place. Write FILE:LINE, Class#method, Class#field, a stack frame, or an id such as @41.");
    }
    return new Line(LineLookup.find(result, text));
  }
}
