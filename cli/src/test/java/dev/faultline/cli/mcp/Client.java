package dev.faultline.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.faultline.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A server, behind the protocol's own client for one revision. */
final class Client implements AutoCloseable {
  private static final Path FOLDER = Path.of("src/test/mcp");
  private static final ObjectMapper JSON = new ObjectMapper();

  final List<String> progress = new ArrayList<>();
  private final Process node;
  private final Writer requests;
  private final BufferedReader replies;

  Client(String revision, List<String> arguments) throws IOException {
    assumeTrue("needs npm install in " + FOLDER, Files.exists(FOLDER.resolve("node_modules")));
    List<String> command =
        new ArrayList<>(List.of("node", FOLDER.resolve("client.js").toString(), revision));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    String libraries = Path.of("target/lib").toAbsolutePath() + "/*";
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", libraries, Main.class.getName(), "mcp"));
    command.addAll(arguments);
    node = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    requests = node.outputWriter(UTF_8);
    replies = node.inputReader(UTF_8);
  }

  void send(Object request) throws IOException {
    requests.write(JSON.writeValueAsString(request) + "\n");
    requests.flush();
  }

  /** The next result or error. Progress that comes before it is noted. */
  JsonNode reply() throws IOException {
    while (true) {
      JsonNode reply = JSON.readTree(replies.readLine());
      if (!reply.has("progress")) {
        return reply;
      }
      progress.add(reply.get("progress").asText());
    }
  }

  JsonNode answer(String tool, Map<String, ?> arguments) throws IOException {
    return JSON.readTree(text(tool, arguments, false));
  }

  String refusal(String tool, Map<String, ?> arguments) throws IOException {
    return text(tool, arguments, true);
  }

  private String text(String tool, Map<String, ?> arguments, boolean error) throws IOException {
    send(Map.of("name", tool, "arguments", arguments));
    JsonNode reply = reply();
    assertThat(reply.at("/result/isError").asText()).as("%s", reply).isEqualTo("" + error);
    return reply.at("/result/content/0/text").asText();
  }

  /** The server must end by itself once its input is closed. */
  @Override
  public void close() throws IOException {
    List<ProcessHandle> started = node.descendants().toList();
    requests.close();
    node.onExit().join();
    started.forEach(process -> process.onExit().join());
  }
}
