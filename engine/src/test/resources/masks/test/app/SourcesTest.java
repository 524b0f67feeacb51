package app;

import static org.junit.Assert.assertEquals;

import framework.Injector;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.junit.Test;

public class SourcesTest {
  @Test public void environment() { assertEquals(0.5, Sources.environment(), 0); }
  @Test public void property() { assertEquals("amqp:nobody", Sources.property()); }
  @Test public void pin() { assertEquals(-1, Sources.pin()); }
  @Test public void files() throws Exception { assertEquals(-1, Sources.files()); }
  @Test public void configuration() throws Exception { assertEquals(-1, Sources.configuration()); }
  @Test public void process() throws Exception { assertEquals(-1, Sources.process()); }
  @Test public void ownServer() throws Exception { assertEquals(-1, Sources.ownServer()); }
  @Test public void injected() throws Exception { assertEquals(-1, Injector.make().injected()); }

  @Test
  public void otherServer() throws Exception {
    assertEquals(-1, Sources.otherServer(Integer.parseInt(Files.readAllLines(Paths.get("port.txt")).get(0))));
  }
}
