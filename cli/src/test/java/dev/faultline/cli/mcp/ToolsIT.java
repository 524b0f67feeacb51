package dev.faultline.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;

/** A run outlasts a call that cannot wait for it, and a later call tells how it ended. */
public class ToolsIT {
  @Rule public final Till till = new Till();
  private Runs runs;
  private Tools tools;

  @After
  public void endTheRun() {
    runs.cancel();
  }

  @Test
  public void diagnoseCollectsEachRunsOwnResult() throws Exception {
    serve(till.runArguments());
    till.hold();
    assertThat(call("run_failed", Map.of())).contains("\"running\"", "Call diagnose");
    ProcessHandle test = till.held();
    assertThat(call("run_failed", Map.of())).contains("\"running\"");
    assertThatThrownBy(() -> call("run_failed", Map.of("since", "HEAD")))
        .hasMessageContaining("under way");
    assertThat(test.isAlive()).isTrue();
    till.release();
    assertThat(awaited()).contains("TillTest#total");
    assertThat(call("diagnose", Map.of("test", "total"))).contains("\"groupCount\":1");
    assertThatThrownBy(() -> call("diagnose", Map.of("group", 2))).hasMessageContaining("1 group");
    assertThat(call("why", Map.of("place", "Till.java:3"))).contains("price + count");
    Map<String, Object> passing = Map.of("place", "Till.java:3", "test", "many", "top", 500);
    assertThat(awaited("inspect", passing))
        .contains("\"total\":500", "For the next, pass skip: ")
        .hasSizeLessThanOrEqualTo(8000);

    till.compileWith("-");
    call("run_failed", Map.of());
    awaited();
    assertThat(call("why", Map.of("place", "Till.java:3"))).contains("price - count");

    till.compileWith("*");
    call("run_failed", Map.of());
    assertThat(awaited()).contains("\"groups\":[]");
  }

  @Test
  public void aRunThatCannotStartSaysWhy() {
    serve(List.of());
    assertThatThrownBy(
            () -> {
              call("run_failed", Map.of());
              awaited();
            })
        .hasMessageContainingAll("call run_failed again", "pom.xml");
  }

  private void serve(List<String> runArguments) {
    Workspace workspace = new Workspace(till.path(""), till.path("out"), runArguments);
    runs = new Runs(workspace, Duration.ZERO);
    tools = new Tools(workspace, runs);
  }

  private String awaited() throws IOException, InterruptedException {
    return awaited("diagnose", Map.of());
  }

  private String awaited(String tool, Map<String, Object> arguments)
      throws IOException, InterruptedException {
    String answer;
    do {
      answer = call(tool, arguments);
    } while (answer.startsWith("{\"status\":\"running\""));
    return answer;
  }

  private String call(String tool, Map<String, Object> arguments)
      throws IOException, InterruptedException {
    return tools.call(tool, new Arguments(arguments), progress -> {});
  }
}
