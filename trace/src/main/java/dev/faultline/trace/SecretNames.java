package dev.faultline.trace;

import java.util.regex.Pattern;

/** Tells the names of variables, methods and properties that hold secrets. */
public final class SecretNames {
  private static final Pattern SECRET =
      Pattern.compile(
          "passw(or)?d|passphrase|pwd|secret|credential|authorization"
              + "|(api|access|private|signing|encryption).?key"
              // A parser's are no secrets, where the name tells.
              + "|(?<!next|current|last|peek)token(?!iz|s\\b|.?(list|type|kind|count))",
          Pattern.CASE_INSENSITIVE);

  private SecretNames() {}

  public static boolean matches(String name) {
    return SECRET.matcher(name).find();
  }
}
