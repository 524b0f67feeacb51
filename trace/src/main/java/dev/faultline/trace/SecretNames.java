package dev.faultline.trace;

import java.util.regex.Pattern;

/** Tells the names of variables, methods and properties that hold secrets. */
public final class SecretNames {
  private static final Pattern SECRET =
      Pattern.compile(
          "passw(or)?d|passphrase|pwd|secret|token(?!iz)|credential|authorization|(api|access|private|signing|encryption).?key",
          Pattern.CASE_INSENSITIVE);

  private SecretNames() {}

  public static boolean matches(String name) {
    return SECRET.matcher(name).find();
  }
}
