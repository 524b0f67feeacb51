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
    for (Map.Entry<String, SourceFile> file : new TreeMap<>(sources).entrySet()) {
      List<String> lines = file.getValue().text().lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        Matcher type = TYPE.matcher(lines.get(i));
        if (type.lookingAt()) {
          json.writeObject(List.of("type", type.group(1), file.getKey(), i + 1));
        }
        Matcher shown = DISPLAY_NAME.matcher(lines.get(i));
        if (lines.get(i).contains("@") && shown.find()) {
          String name = shown.group(1).replaceAll("\\\\([\"'\\\\])", "$1");
          json.writeObject(List.of("display name", name, file.getKey(), i + 1));
        }
      }
    }
    json.writeEndArray();
  }
}
