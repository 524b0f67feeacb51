package dev.faultline.slicer.library;

import dev.faultline.slicer.snippet.Snippet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/**
 * Uses of the JDK, each traced and sliced by itself. A case is a title and the body of {@code
 * run(int n)}, whose result a test rejects. Lines that start with "static" are members.
 */
@RunWith(Parameterized.class)
public class JdkCasesTest {
  private static final List<String> FILES =
      List.of("collections", "streams", "text", "files", "threads", "settings");

  @Parameter(0)
  public String title;

  @Parameter(1)
  public List<String> lines;

  @Parameters(name = "{0}")
  public static List<Object[]> cases() throws IOException {
    List<Object[]> cases = new ArrayList<>();
    for (String file : FILES) {
      try (InputStream in = JdkCasesTest.class.getResourceAsStream("cases/" + file + ".txt")) {
        for (String each : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\\R\\R")) {
          List<String> lines = each.lines().toList();
          cases.add(new Object[] {lines.get(0), lines.subList(1, lines.size())});
        }
      }
    }
    return cases;
  }

  @Test
  public void theMarkersHold() {
    StringBuilder members = new StringBuilder();
    StringBuilder body = new StringBuilder();
    lines.forEach(line -> (line.startsWith("static") ? members : body).append(line).append('\n'));
    Snippet.of(members + "static Object run(int n) throws Throwable {\n" + body + "}")
        .fails("assertEquals(new Object(), run(2));")
        .isComplete();
  }
}
