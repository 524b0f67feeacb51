package dev.faultline.cli.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.faultline.spectra.InputException;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.McpSchema.CallToolOutcome;
import io.modelcontextprotocol.modern.McpSchema.CallToolRequest;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.TextContent;
import io.modelcontextprotocol.modern.McpSchema.Tool;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncNotifier;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.modelcontextprotocol.modern.server.transport.StdioMcpTransport;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Offers the {@link Tools} on standard input and output. */
public final class Server implements McpSyncToolRepository {
  /** Many clients give up on a call after 60 s, and then cancel it. */
  private static final Duration PATIENCE = Duration.ofSeconds(45);

  /** What clients are told, as {@code tools.json} has it. */
  record Manual(String instructions, List<Tool> tools) {}

  private final List<Tool> definitions;
  private final Tools tools;

  private Server(List<Tool> definitions, Tools tools) {
    this.definitions = definitions;
    this.tools = tools;
  }

  /** Returns when the client closes standard input. A run that is under way ends with the JVM. */
  public static void serve(Workspace workspace, String version) throws IOException {
    PrintStream protocol = System.out;
    // A line that a library prints would break the protocol.
    System.setOut(System.err);
    McpJsonMapper json = new JacksonMcpJsonMapper(new ObjectMapper());
    Manual manual;
    try (InputStream in = Objects.requireNonNull(Server.class.getResourceAsStream("tools.json"))) {
      manual = json.readValue(in.readAllBytes(), Manual.class);
    }
    Runs runs = new Runs(workspace, PATIENCE);
    Runtime.getRuntime().addShutdownHook(new Thread(runs::cancel));
    Implementation info = Implementation.builder("faultline", version).build();
    McpServer server =
        McpServer.builder()
            .serverInfo(info)
            .instructions(manual.instructions())
            .jsonMapper(json)
            .feature(ToolsFeature.ofSync(new Server(manual.tools(), new Tools(workspace, runs))))
            .build();
    OlderClients both = new OlderClients(server, info, manual.instructions());
    new StdioMcpTransport(both, json, System.in, protocol).start().block();
  }

  @Override
  public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
    return ToolsPage.of(definitions);
  }

  @Override
  public @Nullable McpSyncTool find(McpRequestContext context, String name) {
    return definitions.stream()
        .filter(tool -> tool.name().equals(name))
        .findFirst()
        .map(
            tool ->
                McpSyncTool.of(
                    tool,
                    (unused, request) ->
                        McpSyncResponse.streaming(notifier -> call(request, notifier))))
        .orElse(null);
  }

  /** The SDK interrupts this thread when the client cancels. */
  private CallToolOutcome call(CallToolRequest request, McpSyncNotifier notifier) {
    AtomicInteger steps = new AtomicInteger();
    Consumer<String> progress = text -> notifier.progress(steps.incrementAndGet(), null, text);
    Arguments arguments = new Arguments(Objects.requireNonNullElse(request.arguments(), Map.of()));
    try {
      return result(tools.call(request.name(), arguments, progress), false);
    } catch (InputException e) {
      return result(Fitting.text(String.valueOf(e.getMessage()), arguments.maxChars()), true);
    } catch (IOException e) {
      return result("Reading or writing failed: " + e.getMessage() + ". Call run_failed.", true);
    } catch (InterruptedException e) {
      return result("The call was cancelled.", true);
    }
  }

  private static CallToolResult result(String text, boolean error) {
    return CallToolResult.builder()
        .addContent(TextContent.builder(text).build())
        .isError(error)
        .build();
  }
}
