package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be searched for, and only the sources know: types, and the display names of tests. */
final class NameData {
  private static final Pattern TYPE =
      Pattern.compile(
          "^\\s*+(?:[a-z-]++\\s++){0,5}?@?(?:class|interface|enum|record|object|trait)\\s++"
              + "(\\p{Lu}\\p{javaJavaIdentifierPart}*+)");

  /** JUnit's annotation, or the description in TestNG's. */
  private static final Pattern DISPLAY_NAME =
      Pattern.compile(
          "@(?:(?:[\\w.]+\\.)?DisplayName\\(\\s*(?:value\\s*=\\s*)?|Test\\(.*\\bdescription\\s*=\\s*)"
              + "\"((?:[^\"\\\\]|\\\\.)*+)\"");

  private NameData() {}

  /** Each entry is {@code [kind, name, file, line]}. */
  static void write(Map<String, SourceFile> sources, JsonGenerator json) throws IOException {
    json.writeStartArray();
    Matcher type = TYPE.matcher("");
    Matcher shown = DISPLAY_NAME.matcher("");
    for (Map.Entry<String, SourceFile> file : new TreeMap<>(sources).entrySet()) {
      List<String> lines = file.getValue().text().lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        if (mayDeclareType(lines.get(i)) && type.reset(lines.get(i)).lookingAt()) {
          json.writeObject(List.of("type", type.group(1), file.getKey(), i + 1));
        }
        if (mayNameTest(lines.get(i)) && shown.reset(lines.get(i)).find()) {
          String name = shown.group(1).replaceAll("\\\\([\"'\\\\])", "$1");
          json.writeObject(List.of("display name", name, file.getKey(), i + 1));
        }
      }
    }
    json.writeEndArray();
  }

  /** This and the next only spare the patterns most lines. */
  private static boolean mayDeclareType(String line) {
    String start = line.stripLeading();
    return !start.isEmpty() && (start.charAt(0) == '@' || Character.isLowerCase(start.charAt(0)));
  }

  private static boolean mayNameTest(String line) {
    return line.indexOf('@') >= 0 && line.indexOf('"') >= 0;
  }
}
