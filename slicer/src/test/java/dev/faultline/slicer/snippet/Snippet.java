package dev.faultline.slicer.snippet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A few lines of Java, which are compiled, traced and sliced in this JVM. The code is the body of a
 * class {@code Code}, whose members the tests see without qualification where they are static.
 */
public final class Snippet {
  private static final String IMPORTS =
      "package snippet; import java.io.*; import java.util.*; import java.util.concurrent.*;"
          + " import java.util.function.*; import java.util.stream.*;"
          + " import java.math.*; import java.nio.*; import java.nio.file.*; import java.text.*;"
          + " import java.time.*; import java.util.concurrent.atomic.*;"
          + " import java.util.concurrent.locks.*; import java.util.logging.*;"
          + " import java.util.regex.*; ";

  private final String code;
  private final List<String> earlier = new ArrayList<>();
  private final List<String> imports = new ArrayList<>(List.of("org.junit.Assert", "snippet.Code"));
  private String fields = "";
  private String fixture = "";
  private long budget = 1_000_000;
  private int timeoutMillis;

  private Snippet(String code) {
    this.code = code;
  }

  public static Snippet of(String code) {
    return new Snippet(code);
  }

  /** Members of the test class, and what runs before all its tests. */
  public Snippet fixture(String members, String statements) {
    fields = members;
    fixture = statements;
    return this;
  }

  /** Lets the tests use the static members of a class. */
  public Snippet using(String className) {
    imports.add(className);
    return this;
  }

  /** A test that runs before the one that is sliced. */
  public Snippet after(String statements) {
    earlier.add(statements);
    return this;
  }

  public Snippet budget(long words) {
    budget = words;
    return this;
  }

  /** The last test runs on a thread of its own, which is left behind if it takes longer. */
  public Snippet timeout(int millis) {
    timeoutMillis = millis;
    return this;
  }

  /** Checks that a test passes, and that the comments in the code hold for it. */
  public SlicedSnippet passes(String statements) {
    return run(statements).check(false);
  }

  public SlicedSnippet fails(String statements) {
    return run(statements).check(true);
  }

  public SlicedSnippet run(String statements) {
    List<String> tests = new ArrayList<>(earlier);
    tests.add(statements);
    StringBuilder test = new StringBuilder(IMPORTS);
    imports.forEach(name -> test.append("import static " + name + ".*;"));
    test.append("public class CodeTest { ").append(fields).append('\n');
    test.append("public static void fixture() throws Throwable { " + fixture + " }\n");
    for (int i = 0; i < tests.size(); i++) {
      test.append("public static void test" + i + "() throws Throwable { " + tests.get(i) + " }\n");
    }
    Map<String, byte[]> classes =
        MemoryCompiler.compile(
            Map.of(
                "Code", IMPORTS + "public class Code { " + code + "\n}", "CodeTest", test + "}"));
    try {
      return new SlicedSnippet(
          code, new TracedRun(classes, budget).run(tests.size(), timeoutMillis));
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }
}
