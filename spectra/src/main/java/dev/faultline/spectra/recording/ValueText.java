package dev.faultline.spectra.recording;

import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.Mismatch;
import org.jspecify.annotations.Nullable;

/**
 * Words values. A long text is cut around the place where a failed check found a difference.
 *
 * @param before what the actual text had just before that place
 * @param from what it had from there on
 */
public record ValueText(String before, String from) {
  public static final ValueText PLAIN = new ValueText("", "");

  private static final int SHOWN = 60;
  private static final int CONTEXT = 20;

  /** For the values of a test that failed with this stack trace. */
  public static ValueText forFailure(String failure) {
    return FailureParts.of(failure).mismatch().map(ValueText::around).orElse(PLAIN);
  }

  private static ValueText around(Mismatch mismatch) {
    int same = mismatch.firstDifference();
    // JUnit 4 leaves dots where it has cut both texts.
    String before = mismatch.actual().substring(0, same).replaceFirst("^\\.\\.\\.", "");
    String from = mismatch.actual().substring(same).replaceFirst("\\.\\.\\.$", "");
    return new ValueText(
        before.substring(Math.max(0, before.length() - CONTEXT)),
        from.substring(0, Math.min(from.length(), CONTEXT)));
  }

  /** One line; empty for a value that is not known. */
  public String of(Value value) {
    return switch (value.kind()) {
      case NONE -> "";
      case NULL -> "null";
      case BOOLEAN -> String.valueOf(value.bits() != 0);
      case CHARACTER -> "'" + escape(String.valueOf((char) value.bits()), '\'') + "'";
      case INTEGER -> String.valueOf(value.bits());
      case FLOAT -> String.valueOf(Float.intBitsToFloat((int) value.bits()));
      case DOUBLE -> String.valueOf(Double.longBitsToDouble(value.bits()));
      case STRING -> string(value.text(), value.bits());
      case LITERAL -> literal(value.text());
      case CLASS -> value.text() + ".class";
      case OBJECT -> object(value.text(), value.contents());
      case MASKED -> "<masked: from " + value.text() + ">";
    };
  }

  /** A string with all of it that was recorded, and any other value as {@link #of} has it. */
  public String whole(Value value) {
    return value.kind() == Value.Kind.STRING
        ? excerpt(value.text(), 0, value.text().length(), value.bits())
        : of(value);
  }

  private static String literal(String text) {
    return escape(text.length() <= 2 * SHOWN ? text : text.substring(0, SHOWN) + "...", '\n');
  }

  private String object(String type, @Nullable Contents contents) {
    if (contents == null) {
      return type;
    }
    String only = contents.elements().isEmpty() ? "" : of(contents.elements().get(0));
    return switch (contents.shape()) {
      case ARRAY -> type.replaceFirst("\\[", "[" + contents.size());
      case COLLECTION, MAP -> type + "(size " + contents.size() + ")";
      case TEXT -> type + "(" + (only.isEmpty() ? "length " + contents.size() : only) + ")";
      case HOLDER -> type + "(" + (contents.size() == 0 ? "empty" : only) + ")";
    };
  }

  private String string(String text, long length) {
    int start = Math.max(0, Math.min(difference(text) - CONTEXT, text.length() - SHOWN));
    return excerpt(text, start, Math.min(text.length(), start + SHOWN), length);
  }

  private static String excerpt(String text, int start, int end, long length) {
    String quoted = '"' + escape(text.substring(start, end), '"') + '"';
    return end - start == length
        ? quoted
        : (start > 0 ? "..." : "")
            + quoted
            + (end < length ? "..." : "")
            + " (length "
            + length
            + ")";
  }

  /** Where this text, which may be a part of the one that was checked, has that place. */
  private int difference(String text) {
    for (int context = CONTEXT; context > 0 && text.length() > SHOWN; context /= 2) {
      String head = before.substring(Math.max(0, before.length() - context));
      int at = text.indexOf(head + from.substring(0, Math.min(from.length(), context)));
      if (at >= 0) {
        return at + head.length();
      }
    }
    return before.isEmpty() || !text.endsWith(before) ? 0 : text.length();
  }

  /** As in Java source, so that a value is one line and shows what does not print. */
  private static String escape(String text, char quote) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              int named = (quote == '\n' ? "\n\r\t" : "\n\r\t\\").indexOf(c);
              int type = Character.getType(c);
              if (named >= 0 || c == quote) {
                escaped.append('\\').append(named >= 0 ? "nrt\\".charAt(named) : quote);
              } else if (type == Character.CONTROL
                  || type == Character.FORMAT
                  || type == Character.SURROGATE
                  || (c != ' ' && Character.isSpaceChar(c))) {
                Character.toString(c)
                    .chars()
                    .forEach(unit -> escaped.append("\\u%04x".formatted(unit)));
              } else {
                escaped.appendCodePoint(c);
              }
            });
    return escaped.toString();
  }
}
