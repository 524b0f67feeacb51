package dev.faultline.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.distribution.Installation.Ending;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.junit.Rule;
import org.junit.Test;

/**
 * Follows docs/tutorial.md. A {@code console} block is a command and what it prints, where a line
 * of three dots stands for any lines. A {@code diff} block is an edit.
 */
public class TutorialIT {
  /** The number of an execution, which may differ from the page's. */
  private static final String ID = "@\\d+";

  @Rule public final Installation faultline = new Installation();

  private Path shop() {
    return faultline.path("examples/shop");
  }

  @Test
  public void theCommandsPrintWhatThePageShows() throws Exception {
    assertThat(faultline.path("bin/faultline").toFile().setExecutable(true)).isTrue();
    Page page = Page.read(faultline.path("docs/tutorial.md"));
    String last = "";

    for (FencedCodeBlock block : page.all(FencedCodeBlock.class).toList()) {
      List<String> lines = block.getLiteral().lines().toList();
      if (block.getInfo().equals("console")) {
        last = run(lines.get(0).substring("$ ".length()).replaceAll(ID, firstIdIn(last)));
        assertThat(last).as(lines.get(0)).matches(output(lines.subList(1, lines.size())));
      } else if (block.getInfo().equals("diff")) {
        assertThat(shop().resolve("faultline-out/report/index.html")).exists();
        edit(lines.get(0).substring(1), lines.get(1).substring(1));
      }
    }

    assertThat(last).contains("5 tests passed");
  }

  private String run(String command) throws IOException, InterruptedException {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(shop().toFile());
    shell.environment().remove("COLUMNS");
    shell
        .environment()
        .compute("PATH", (name, path) -> faultline.path("bin") + File.pathSeparator + path);
    Ending ending = faultline.await(faultline.start(shell));
    // Maven may colour its output even in a file.
    return ending.out().replaceAll("\\e\\[[0-9;]*m", "");
  }

  private static Pattern output(List<String> shown) {
    return Pattern.compile(
        shown.stream()
            .map(line -> line.strip().equals("...") ? "(?s:.*?)" : withAnyIds(line))
            .collect(Collectors.joining()));
  }

  private static String withAnyIds(String line) {
    return Stream.of((line + "\n").split(ID)).map(Pattern::quote).collect(Collectors.joining(ID));
  }

  private static String firstIdIn(String output) {
    return Pattern.compile(ID)
        .matcher(output)
        .results()
        .map(MatchResult::group)
        .findFirst()
        .orElse("");
  }

  private void edit(String old, String replacement) throws IOException {
    Path file = shop().resolve("src/main/java/shop/Order.java");
    String source = Files.readString(file);
    assertThat(source).containsOnlyOnce(old);
    Files.writeString(file, source.replace(old, replacement));
  }
}
