package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.importer.GitProgram;
import dev.faultline.spectra.recording.Access;
import dev.faultline.spectra.recording.Inspector;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.Value;
import dev.faultline.spectra.recording.ValueText;
import dev.faultline.spectra.store.RecordingFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** Each line with a comment {@code // = value} wrote that value, and no secret is stored. */
public class MasksIT {
  private static final Path SOURCES = Path.of("src/test/resources/masks");
  private static final String MARK = "// = ";

  @Rule public final Suites suites = new Suites();

  @Test
  public void whereAValueCameFromDecides() throws Exception {
    Result result;
    try (ServerSocket server = new ServerSocket(0, 8, InetAddress.getLoopbackAddress())) {
      Thread answering = new Thread(() -> answer(server));
      answering.start();
      result = Faultline.run(project(server.getLocalPort()), options());
    }

    List<String> lines = Files.readAllLines(SOURCES.resolve("main/app/Sources.java"));
    for (int i = 0; i < lines.size(); i++) {
      int mark = lines.get(i).indexOf(MARK);
      if (mark >= 0) {
        assertThat(written(result, i + 1))
            .as(lines.get(i))
            .containsOnly(lines.get(i).substring(mark + MARK.length()));
      }
    }
    assertThat(everything(result))
        .doesNotContain("CANARY", "canary", "ANARY-", "471", System.getenv("PATH"));
    assertThat(Suites.row(result, "#property").failure())
        .contains("expected:<amqp:[nobody]> but was:<<masked: from the system property broker>");
    assertThat(suites.path("out").resolve(Faultline.LOG))
        .content()
        .contains("connecting to <masked: from the system property broker>");
  }

  @Test
  public void withoutMasksEverythingStays() throws Exception {
    Result result = Faultline.run(project(0), options().masks(false).tests(List.of("*#property")));

    assertThat(written(result, 33)).containsOnly("\"amqp:CANARY-1\"");
    assertThat(result.rows().get(0).failure()).contains("CANARY-1");
  }

  private static void answer(ServerSocket server) {
    while (!server.isClosed()) {
      try (Socket client = server.accept()) {
        client.getOutputStream().write("CANARY-5\n".getBytes(StandardCharsets.UTF_8));
      } catch (IOException closed) {
        return;
      }
    }
  }

  private static List<String> written(Result result, int line) {
    List<String> values = new ArrayList<>();
    for (Row row : result.rows()) {
      Inspector inspector = new Inspector(RecordingFile.open(row.recording()));
      for (int execution : inspector.executionsOf(new Location("app/Sources.java", line))) {
        List<Access> written = inspector.accesses.written(execution);
        values.add(written.get(written.size() - 1).value().toString());
      }
    }
    return values;
  }

  /** Every message and every value, with the elements of arrays run together. */
  private String everything(Result result) throws IOException {
    StringBuilder all =
        new StringBuilder(Files.readString(suites.path("out").resolve(Faultline.LOG)));
    for (Row row : result.rows()) {
      all.append(row.failure().split("\\R")[0]);
      Recording recording = RecordingFile.open(row.recording());
      for (int instance = 0; instance < recording.size(); instance++) {
        Stream.concat(Stream.of(recording.value(instance)), recording.operands(instance).stream())
            .flatMap(
                value ->
                    value.contents() == null
                        ? Stream.of(value)
                        : value.contents().elements().stream())
            .forEach(
                value ->
                    all.append(
                        value.kind() == Value.Kind.CHARACTER
                            ? "" + (char) value.bits()
                            : " " + ValueText.PLAIN.whole(value) + " "));
      }
    }
    return all.toString().replaceAll("\\d{5,}", "");
  }

  private Options options() {
    return suites
        .options()
        .values(true)
        .exclude(List.of("framework.*"))
        .workdir(suites.getRoot().toPath())
        .jvmArgs(
            Suites.join(
                Suites.QUICK_JVM,
                List.of("-Dbroker=amqp:CANARY-1", "-Dpin=4711", "-Duser.timezone=Asia/Tokyo")));
  }

  private Project project(int port) throws IOException {
    Path root = suites.getRoot().toPath();
    Path main = suites.path("classes");
    Suites.javac(SOURCES.resolve("main"), main, List.of(), "-g");
    Suites.javac(
        SOURCES.resolve("test"),
        suites.path("test"),
        Suites.join(List.of(main), Suites.JUNIT4),
        "-g");
    Files.createDirectories(root.resolve("local"));
    Files.writeString(root.resolve("local/users.csv"), "someone@example.org,CANARY-2\n");
    Files.writeString(root.resolve("local/framework.properties"), "owner=CANARY-3\n");
    Files.writeString(root.resolve("rates.txt"), "nineteen\n");
    Files.writeString(root.resolve("port.txt"), port + "\n");
    Files.writeString(
        Files.createDirectories(root.resolve("resources")).resolve("app.properties"),
        "db.user=shopkeeper\ndb.password=CANARY-4\n");
    Files.copy(root.resolve("resources/app.properties"), main.resolve("app.properties"));
    GitProgram git = new GitProgram(root, Map.of());
    git.run("init", "-q");
    git.run("add", "rates.txt", "port.txt", "resources");
    return new Project(
        root, List.of(), List.of(main), List.of(suites.path("test")), Suites.JUNIT4, List.of());
  }
}
