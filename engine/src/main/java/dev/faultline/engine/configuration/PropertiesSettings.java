package dev.faultline.engine.configuration;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a properties file. {@link Properties} knows the escapes, but tells no places. */
final class PropertiesSettings {
  /** A comment, or else a key and a value, which a backslash continues on the next line. */
  private static final Pattern ENTRY =
      Pattern.compile(
          "[#!][^\\r\\n]*+|(?=\\S)(?:[^\\\\\\s=:]++|\\\\(?:\\r\\n|.))*+[ \\t\\f]*+[=:]?[ \\t\\f]*+"
              + "((?:[^\\\\\\r\\n]++|\\\\(?:\\r\\n|.|\\z))*+)",
          Pattern.DOTALL);

  private PropertiesSettings() {}

  /** Throws {@link IllegalArgumentException} for a malformed escape. */
  static List<Setting> in(String text) {
    List<Setting> settings = new ArrayList<>();
    for (Matcher entry = ENTRY.matcher(text); entry.find(); ) {
      Properties one = new Properties();
      try {
        one.load(new StringReader(entry.group()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      for (String key : one.stringPropertyNames()) {
        settings.add(
            new Setting(key, one.getProperty(key), entry.start(), entry.start(1), entry.end(1)));
      }
    }
    return settings;
  }
}
