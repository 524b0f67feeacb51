package dev.faultline.cli.mcp;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Lets clients that start with {@code initialize} use a server of revision 2026-07-28. The SDK has
 * a server of its own for them, but that one ignores a cancellation. Tools are called alike in all
 * revisions, so only the handshake is added here, and what newer clients say with each request.
 */
final class OlderClients implements McpRequestManager {
  private static final String CURRENT = "2026-07-28";
  private static final List<String> OLDER =
      List.of(
          ProtocolVersions.MCP_2025_11_25,
          ProtocolVersions.MCP_2025_06_18,
          ProtocolVersions.MCP_2025_03_26,
          ProtocolVersions.MCP_2024_11_05);

  private final McpRequestManager server;
  private final Implementation info;
  private final String instructions;

  OlderClients(McpRequestManager server, Implementation info, String instructions) {
    this.server = server;
    this.info = info;
    this.instructions = instructions;
  }

  @Override
  public Mono<McpTransportResponse> handle(McpTransportContext context, JSONRPCRequest request) {
    Map<Object, Object> params = copy(request.params());
    Map<Object, Object> meta = copy(params.get("_meta"));
    if (meta.containsKey(MetaKeys.PROTOCOL_VERSION)) {
      return server.handle(context, request);
    }
    meta.put(MetaKeys.PROTOCOL_VERSION, CURRENT);
    meta.put(MetaKeys.CLIENT_CAPABILITIES, Map.of());
    params.put("_meta", meta);
    return switch (request.method()) {
      case "initialize" -> answer(request, greeting(String.valueOf(params.get("protocolVersion"))));
      case "ping" -> answer(request, Map.of());
      default -> server.handle(context, new JSONRPCRequest(request.method(), request.id(), params));
    };
  }

  @Override
  public Mono<McpTransportResponse> handleBlocking(
      McpTransportContext context, JSONRPCRequest request) {
    return handle(context, request);
  }

  @Override
  public Mono<Void> handleNotification(McpTransportContext context, JSONRPCNotification message) {
    return server.handleNotification(context, message);
  }

  private Map<String, Object> greeting(String asked) {
    return Map.of(
        "protocolVersion",
        OLDER.contains(asked) ? asked : OLDER.get(0),
        "capabilities",
        Map.of("tools", Map.of()),
        "serverInfo",
        info,
        "instructions",
        instructions);
  }

  private static Mono<McpTransportResponse> answer(JSONRPCRequest request, Object result) {
    return Mono.just(McpTransportResponse.result(JSONRPCResponse.result(request.id(), result)));
  }

  private static Map<Object, Object> copy(@Nullable Object json) {
    return json instanceof Map<?, ?> fields ? new HashMap<>(fields) : new HashMap<>();
  }
}
