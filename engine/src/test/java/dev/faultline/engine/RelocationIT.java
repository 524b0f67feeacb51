package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** A shading plugin moves a class to another package, and leaves its code and lines as they are. */
public class RelocationIT {
  private static final String PAD =
      "package %s; public class Pad {\npublic static int left() { return %s; } }";

  @Rule public final Suites suites = new Suites();

  private Path compile(String folder, String file, String text, List<Path> classPath)
      throws IOException {
    Path sources = Files.createDirectories(suites.path(folder + "-sources"));
    Files.writeString(sources.resolve(file), text);
    Suites.javac(sources, suites.path(folder), classPath, "-g");
    return suites.path(folder);
  }

  @Test
  public void aRelocatedClassHasTheLinesOfItsSource() throws IOException {
    Path main = compile("main", "Pad.java", PAD.formatted("text", "3"), List.of());
    Path shaded = compile("shaded", "Pad.java", PAD.formatted("client.hidden", "3"), List.of());
    Path other =
        compile("other", "Pad.java", PAD.formatted("library", "\"abc\".length()"), List.of());
    List<Path> libraries = Suites.join(List.of(shaded, other), Suites.JUNIT4);
    String cases =
        """
        public class Cases extends junit.framework.TestCase {
          public void testShaded() { assertEquals(4, client.hidden.Pad.left()); }
          public void testNamesake() { assertEquals(3, library.Pad.left()); }
        }""";
    Path tests = compile("test", "Cases.java", cases, libraries);

    Result result =
        Faultline.run(
            Project.compiled(List.of(main), List.of(tests), libraries, List.of()),
            suites.options());

    assertThat(Suites.rows(result))
        .containsExactlyInAnyOrder(
            "Cases#testShaded FAILED [left]", "Cases#testNamesake PASSED []");
    assertThat(Suites.methods(result, Suites.row(result, "Shaded").slice().lines()))
        .containsExactly("left");
    assertThat(result.elements())
        .extracting(element -> element.file())
        .containsOnly("text/Pad.java");
  }
}
