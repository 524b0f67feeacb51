package dev.faultline.agent.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;

public class ObjectIdsTest {
  private static Log inSpan() {
    Log log = new Log(1, null);
    log.span = Recorder.newSpan(true);
    log.spanId = log.span.id;
    return log;
  }

  @Test
  public void eachObjectKeepsANumberOfItsOwnWhileTheTableGrows() {
    Log log = inSpan();
    Object[] objects = Stream.generate(Object::new).limit(20_000).toArray();
    int[] expected = IntStream.rangeClosed(1, objects.length).map(number -> number << 1).toArray();

    for (int round = 0; round < 2; round++) {
      assertThat(Stream.of(objects).mapToInt(each -> ObjectIds.of(each, log)).toArray())
          .isEqualTo(expected);
    }
  }

  @Test
  public void aLaterSpanCountsAfresh() {
    Object first = new Object();
    Object second = new Object();
    Log earlier = inSpan();
    ObjectIds.of(first, earlier);

    assertThat(ObjectIds.of(second, earlier)).isEqualTo(2 << 1);
    assertThat(ObjectIds.of(second, inSpan())).isEqualTo(1 << 1);
  }

  @Test
  public void equalTextsShareATokenThatIsNoObjectsNumber() {
    Log log = inSpan();
    int token = ObjectIds.of("ab", log);

    assertThat(ObjectIds.of(new StringBuilder("ab").toString(), log)).isEqualTo(token).isOdd();
    assertThat(ObjectIds.of(null, log)).isZero();
  }
}
