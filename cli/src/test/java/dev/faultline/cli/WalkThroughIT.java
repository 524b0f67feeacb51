package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Keeps true the row and the ranks that docs/architecture.md shows of its program. */
public class WalkThroughIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static String jarOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private String compile(String name, String source, String classPath) throws IOException {
    Path file = Files.writeString(folder.newFolder(name).toPath().resolve(name + ".java"), source);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-g", "-cp", classPath, file.toString()))
        .isZero();
    return file.getParent().toString();
  }

  @Test
  public void rowAndRank() throws Exception {
    String page = Files.readString(Path.of("../docs/architecture.md")).replace("\r", "");
    List<String> blocks =
        Stream.of(page.split("```java\n")).skip(1).map(rest -> rest.split("```", 2)[0]).toList();
    String junit = jarOf(Test.class) + File.pathSeparator + jarOf(org.hamcrest.Matcher.class);
    String main = compile("Code", blocks.get(0), junit);
    String test =
        compile(
            "CodeTest",
            "import static org.junit.Assert.*; import org.junit.Test; public class CodeTest {"
                + blocks.get(1)
                + "}",
            main + File.pathSeparator + junit);
    String out = folder.getRoot().toPath().resolve("out").toString();

    Call.faultline(
        "run",
        "--classes",
        main,
        "--test-classes",
        test,
        "--classpath",
        junit,
        "--sources",
        main,
        "--no-rerun",
        "--no-report",
        "--out",
        out);

    String row =
        Call.faultline("export", out, "--format", "jsonl")
            .out()
            .lines()
            .filter(line -> line.contains("onSale"))
            .findFirst()
            .orElseThrow();
    String sets = row.substring(row.indexOf("\"hit\""), row.length() - 1);
    assertThat(page).contains("```\n" + sets + "\n```");
    // The last column is the file's path, which differs from machine to machine.
    String ranks =
        Call.faultline("rank", out, "--format", "csv", "--top", "3")
            .out()
            .replaceAll(",[^,\n]*\n", "\n");
    assertThat(page).contains("```\n" + ranks + "```");
  }
}
