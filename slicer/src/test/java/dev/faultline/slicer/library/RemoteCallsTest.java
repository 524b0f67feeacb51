package dev.faultline.slicer.library;

import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.snippet.SlicedSnippet;
import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** What a client reads depends on the server that answered it in the same JVM. */
public class RemoteCallsTest {
  private static final String SERVER =
      """
      public interface Shop { @org.springframework.web.service.annotation.GetExchange("/") String price(); }
      static void answer(com.sun.net.httpserver.HttpExchange exchange) throws IOException {
        String price = "" + exchange.hashCode();  // in
        exchange.sendResponseHeaders(200, 0);
        try (OutputStream out = exchange.getResponseBody()) { out.write(price.getBytes()); }
      }""";

  private static void rejects(String answer) {
    rejects(SERVER, "/", answer).isComplete();
  }

  private static SlicedSnippet rejects(String code, String route, String answer) {
    return Snippet.of(code)
        .fails(
            """
        var server = com.sun.net.httpserver.HttpServer.create(new java.net.InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("%s", Code::answer);
        server.start();
        String url = "http://127.0.0.1:" + server.getAddress().getPort();
        var client = org.springframework.web.client.RestClient.builder().baseUrl(url)
            .requestFactory(new org.springframework.http.client.SimpleClientHttpRequestFactory()).build();
        try { assertEquals("none", %s); } finally { server.stop(0); }"""
                .formatted(route, answer));
  }

  @Test
  public void aConnectionOfTheJdk() {
    rejects("new java.net.URL(url).openConnection().getInputStream().read()");
  }

  @Test
  public void aRestClientWithAGenericBody() {
    rejects(
        "client.get().retrieve().body(new org.springframework.core.ParameterizedTypeReference<String>() {})");
  }

  @Test
  public void aRequestThatReachesNoHandlerLeavesTheRowApproximate() {
    String unreached =
        "@org.springframework.stereotype.Controller static class Prices {}\n"
            + SERVER.replace("// in", "// absent");

    rejects(unreached, "/other", "client.get().retrieve().body(String.class)").lacks(Gap.ROUTE);
  }

  @Test
  public void anHttpInterface() {
    rejects(
        "org.springframework.web.service.invoker.HttpServiceProxyFactory.builderFor("
            + "org.springframework.web.client.support.RestClientAdapter.create(client))"
            + ".build().createClient(Shop.class).price()");
  }
}
