package dev.faultline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Runs {@code bin/faultline} in a toy checkout, where {@code mvn} and {@code java} only report. */
public class LauncherIT {
  private static final String MVN =
      "echo built | tee -a builds; sleep \"${PAUSE:-0}\"; mkdir -p cli/target/lib";

  private static final String UNSHARED = "-Xshare:auto -Xshare:auto\n";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Map<String, String> environment = new HashMap<>();
  private Path root;
  private Path launcher;

  @Before
  public void makeCheckout() throws IOException {
    assumeTrue(Files.isExecutable(Path.of("/bin/sh")));
    root = folder.newFolder("my checkout").toPath().toRealPath();
    launcher = file("bin/faultline", Files.readString(Path.of("../bin/faultline")));
    file("tools/mvn", "#!/bin/sh\n" + MVN);
    file("jdk/bin/java", "#!/bin/sh\nprintf '%s\\n' \"$@\"");
    for (String name : List.of("pom.xml", "cli/pom.xml", "cli/src/main/Main.java")) {
      file(name, "");
    }
    environment.put("PATH", root.resolve("tools") + File.pathSeparator + System.getenv("PATH"));
    environment.put("JAVA_HOME", root.resolve("jdk").toString());
  }

  @Test
  public void buildsOnlyWhatIsMissingOrStale() throws Exception {
    Call first = finish(start("rank", "a b", "*"));
    assertThat(first.err()).contains("built");
    assertThat(first.out())
        .doesNotContain("built")
        .endsWith("dev.faultline.cli.Main\nrank\na b\n*\n");
    assertThat(finish(start()).err()).isEmpty();

    Files.setLastModifiedTime(root.resolve("cli/target/lib"), FileTime.fromMillis(0));
    assertThat(finish(start()).err()).contains("built");
  }

  @Test
  public void launchesThatRaceShareOneBuild() throws Exception {
    environment.put("PAUSE", "1");
    for (Process launch : List.of(start(), start(), start())) {
      assertThat(finish(launch).status()).isZero();
    }
    assertThat(root.resolve("builds")).hasContent("built");
  }

  @Test
  public void takesOverFromABuildThatDied() throws Exception {
    Process dead = start();
    finish(dead);
    file(".build.lock", dead.pid() + "\n");

    assertThat(finish(start()).err()).contains("built");
    assertThat(root.resolve(".build.lock")).doesNotExist();
  }

  @Test
  public void aFailedBuildStartsNothing() throws Exception {
    file("tools/mvn", "#!/bin/sh\nexit 1");
    Call call = finish(start());

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).isEmpty();
    assertThat(root.resolve(".build.lock")).doesNotExist();
  }

  @Test
  public void namesAJdkThatIsTooOld() throws Exception {
    for (String version : List.of("1.8.0_452", "11.0.27", "16")) {
      file("jdk/release", "JAVA_VERSION=\"" + version + "\"");
      assertThat(finish(start()).err()).contains("older than 17", "--java-home");
    }
    for (String version : List.of("17.0.15", "21", "25.0.1")) {
      file("jdk/release", "JAVA_VERSION=\"" + version + "\"");
      assertThat(finish(start()).status()).isZero();
    }
  }

  @Test
  public void theUsersFlagsComeLastAndMayChooseACollector() throws Exception {
    environment.put("FAULTLINE_OPTS", "-Xmx1g -XX:+UseG1GC");
    assertThat(finish(start()).out())
        .contains("-Xmx1g\n-XX:+UseG1GC\n-cp\n")
        .doesNotContain("SerialGC");

    environment.remove("FAULTLINE_OPTS");
    environment.put("_JAVA_OPTIONS", "-XX:+UseG1GC");
    assertThat(finish(start()).out()).doesNotContain("SerialGC");
  }

  /** Loads the classes that {@code LOADED} names and 600 more for each, and lists its archives. */
  private void installArchivingJava() throws IOException {
    file(
        "jdk/bin/java",
        """
        #!/bin/sh
        for flag; do case $1$flag in
          *DumpLoadedClassList=*)
            for name in soot/Scene $LOADED; do
              echo "$name id: $$" && seq 600 | sed "s|^|$name|"
            done >"${flag#*=}" ;;
          -Xshare:dump*SharedArchiveFile=*) : >"${flag#*=}" && echo >>archives ;;
        esac; done
        echo "$1 $2"
        """);
  }

  private int archivesAfterTwoRunsThatLoad(String classes) throws Exception {
    environment.put("LOADED", classes);
    finish(start("run"));
    finish(start("run"));
    return Files.readAllLines(folder.getRoot().toPath().resolve("archives")).size();
  }

  @Test
  public void theArchiveGrowsUntilItHoldsTheCompilerAndTheReport() throws Exception {
    installArchivingJava();

    assertThat(archivesAfterTwoRunsThatLoad("")).isEqualTo(1);
    assertThat(archivesAfterTwoRunsThatLoad("")).isEqualTo(1);
    assertThat(archivesAfterTwoRunsThatLoad("html/HtmlReport")).isEqualTo(2);
    assertThat(archivesAfterTwoRunsThatLoad("com/sun/tools/javac/Main")).isEqualTo(3);
    assertThat(finish(start("run")).out()).doesNotContain("DumpLoadedClassList");
  }

  @Test
  public void theSecondRunArchivesTheClassesOfTheFirstUntilTheJarsOrTheJdkChange()
      throws Exception {
    installArchivingJava();
    assertThat(finish(start("run")).out()).startsWith("-Xshare:auto -XX:DumpLoadedClassList=");
    assertThat(finish(start("rank")).out()).isEqualTo(UNSHARED);
    assertThat(finish(start("run")).out()).startsWith("-XX:SharedArchiveFile=");
    String sharing = finish(start("rank")).out();
    assertThat(sharing).startsWith("-XX:SharedArchiveFile=");

    Files.writeString(Path.of(sharing.replaceAll("^[^=]*=| -Xshare:auto\n", "")), "damaged");
    assertThat(finish(start("rank")).out()).isEqualTo(UNSHARED);
    finish(start("run"));
    assertThat(finish(start("rank")).out()).isEqualTo(sharing);

    file("jdk/release", "JAVA_VERSION=\"25\"");
    assertThat(finish(start("rank")).out()).isEqualTo(UNSHARED);
    Files.delete(root.resolve("jdk/release"));
    Files.setLastModifiedTime(
        file("cli/target/lib/new.jar", ""), FileTime.fromMillis(Long.MAX_VALUE >> 22));
    assertThat(finish(start("rank")).out()).isEqualTo(UNSHARED);
  }

  @Test
  public void runsADistributionThroughARelativeLink() throws Exception {
    Files.delete(root.resolve("cli/pom.xml"));
    Files.createSymbolicLink(root.resolve("lib"), Path.of("target/lib").toAbsolutePath());
    launcher =
        Files.createSymbolicLink(
            folder.newFolder("links").toPath().resolve("fl"),
            Path.of("../my checkout/bin/faultline"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));

    assertThat(finish(start("--version")))
        .isEqualTo(new Call(0, "faultline " + Version.number() + "\n", ""));
  }

  private Path file(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
    return file;
  }

  private Process start(String... args) throws IOException {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.getRoot());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "FAULTLINE_OPTS"));
    builder.environment().putAll(environment);
    return builder.start();
  }

  private static Call finish(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Call(process.waitFor(), out, err);
  }
}
