package dev.faultline.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * {@code index.html}, which is the same for every result. Browsers refuse to load a module from a
 * {@code file:} address, so the page carries its modules in an import map, as {@code data:} URLs.
 */
final class IndexFile {
  private static final String SIGNATURE = "<meta name=\"generator\" content=\"Faultline\"";
  private static final int SIGNATURE_WITHIN = 512;
  private static final List<String> STYLES =
      List.of(
          "base",
          "frame",
          "page",
          "evidence",
          "source",
          "chain",
          "executions",
          "charts",
          "table",
          "group",
          "narrow");
  private static final String PRISM = "/META-INF/resources/webjars/prismjs/1.30.0/";

  /** Each after those that it extends. */
  private static final List<String> PRISM_PARTS =
      List.of("core", "clike", "java", "kotlin", "groovy", "scala", "properties", "yaml");

  private static final Pattern IMPORT = Pattern.compile("from \"\\./([\\w-]+\\.js)\"");

  private IndexFile() {}

  static boolean isAt(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(SIGNATURE_WITHIN), UTF_8);
      return start.isEmpty() || start.contains(SIGNATURE);
    }
  }

  static void writeTo(Path file) throws IOException {
    StringBuilder styles = new StringBuilder();
    for (String sheet : STYLES) {
      styles.append(resource("css/" + sheet + ".css"));
    }
    Map<String, String> modules = new TreeMap<>();
    collect("main.js", modules);
    modules.put("prism", url(prism()));
    String map =
        modules.entrySet().stream()
            .map(module -> '"' + module.getKey() + "\": \"" + module.getValue() + '"')
            .collect(Collectors.joining(",\n", "{\"imports\": {\n", "}}"));
    Files.writeString(
        file,
        resource("page.html")
            .replace("<!-- styles -->", "<style>\n" + styles + "</style>")
            .replace("<!-- modules -->", "<script type=\"importmap\">" + map + "</script>"));
  }

  /** Adds the URL of a module, and of all that it imports. */
  private static void collect(String name, Map<String, String> urls) throws IOException {
    if (urls.containsKey(name)) {
      return;
    }
    Matcher imports = IMPORT.matcher(resource("js/" + name));
    // Nothing is relative to a data: URL, so imports go by the map's bare names.
    String code = imports.replaceAll("from \"$1\"") + "//# sourceURL=" + name;
    urls.put(name, url(code));
    imports.reset();
    while (imports.find()) {
      collect(imports.group(1), urls);
    }
  }

  /** Prism's lexer as a module. Its licence goes with it, since reports get passed on. */
  private static String prism() throws IOException {
    StringBuilder code = new StringBuilder("/*" + resource(PRISM + "LICENSE") + "*/\n");
    code.append("globalThis.Prism = { manual: true };\n");
    for (String part : PRISM_PARTS) {
      code.append(resource(PRISM + "components/prism-" + part + ".min.js")).append('\n');
    }
    return code + "export { Prism };\n";
  }

  private static String url(String module) {
    return "data:text/javascript;base64,"
        + Base64.getEncoder().encodeToString(module.getBytes(UTF_8));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(IndexFile.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
