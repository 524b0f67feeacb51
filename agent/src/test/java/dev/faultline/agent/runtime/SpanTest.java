package dev.faultline.agent.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.trace.TraceWriter;
import java.io.IOException;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class SpanTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Window window = new Window(100);
  private final Span span = new Span(1, true, window);

  private Log thread(int number) {
    Log log = new Log(number, null);
    log.words = new int[16];
    log.span = span;
    return log;
  }

  @Test
  public void aLateEventGoesBeforeThoseOfAThreadThatMayHaveSeenItsEffect() throws IOException {
    TraceWriter trace = new TraceWriter(folder.getRoot(), "jvm", null);
    Log producer = thread(1);
    Log consumer = thread(2);
    span.displace(producer);
    span.turn = consumer;
    producer.append(11);
    consumer.append(21);

    span.drain(consumer, trace);
    span.drain(producer, trace);
    trace.close();

    assertThat(window.blocks()).map(block -> block[block.length - 1]).containsExactly(11, 21);
  }
}
