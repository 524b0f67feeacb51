package dev.faultline.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.Timeout;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/** An agent's session, from a cancelled run to the faulty value, with a client of each revision. */
@RunWith(Parameterized.class)
public class McpIT {
  @Rule public final Till till = new Till();
  @Rule public final Timeout neverHangs = Timeout.seconds(900);
  @Parameter public String revision;

  @Parameters(name = "{0}")
  public static List<String> revisions() {
    return List.of("2025-11-25", "2026-07-28");
  }

  @Test
  public void aRunIsCancelledAndTheNextIsQuestioned() throws IOException {
    Stream<String> options = till.runArguments().stream().map(option -> "--run-arg=" + option);
    try (Client client =
        new Client(revision, Stream.concat(Stream.of("" + till.getRoot()), options).toList())) {
      client.send("list");
      assertThat(client.reply().at("/result/tools").findValuesAsText("name"))
          .containsExactly("run_failed", "diagnose", "why", "inspect");
      assertThat(client.refusal("diagnose", Map.of())).endsWith("Call run_failed first.");
      assertThat(client.refusal("run_failed", Map.of("command", "make"))).contains("command");

      cancelARun(client);

      JsonNode group = finished(client).at("/groups/0");
      assertThat(group.at("/tests/0/id").asText()).isEqualTo("TillTest#total");
      assertThat(group.get("suspects").findValuesAsText("source"))
          .contains("int sum = price + count;");
      Map<String, String> fault = Map.of("place", "Till.java:3");
      assertThat(client.answer("why", fault).findValuesAsText("value")).endsWith("7");
      JsonNode returned = client.answer("inspect", Map.of("place", "Till.java:4"));
      String maker = returned.at("/executions/0/read/0/from").asText();
      assertThat(client.answer("inspect", Map.of("place", maker)).at("/executions/0/written/0"))
          .hasToString("{\"name\":\"sum\",\"value\":\"7\"}");
      assertThat(client.refusal("why", Map.of("place", "Gone.java:1"))).contains("no file");
    }
  }

  private void cancelARun(Client client) throws IOException {
    till.hold();
    client.send(Map.of("name", "run_failed", "arguments", Map.of()));
    ProcessHandle test = till.held();
    client.send("cancel");
    // On a very slow machine, the call has already answered that the run goes on.
    if (!client.reply().has("error")) {
      client.answer("run_failed", Map.of("cancel", true));
    }
    test.onExit().join();
    till.release();
    assertThat(client.progress).isNotEmpty();
  }

  private static JsonNode finished(Client client) throws IOException {
    JsonNode answer = client.answer("run_failed", Map.of());
    while (answer.path("status").asText().equals("running")) {
      answer = client.answer("diagnose", Map.of());
    }
    return answer;
  }
}
