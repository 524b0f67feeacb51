package dev.faultline.agent.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import org.junit.Test;

public class FrameworksTest {
  private static final String SAMPLE = "org/springframework/samples/Vet";
  private final Frameworks frameworks =
      new Frameworks(List.of(new File("").getAbsoluteFile(), new File("/jars/our own.jar")));

  private static String in(String path) {
    return new File(path).getAbsoluteFile().toURI().toString();
  }

  @Test
  public void aDependencyUnderAFrameworksNameIsUntraced() {
    assertThat(frameworks.holds(SAMPLE, in("/repository/spring-core.jar"))).isTrue();
    assertThat(frameworks.holds(SAMPLE, in(".m2/repository/spring-core.jar"))).isTrue();
    assertThat(frameworks.holds("org/apache/commons/Text", in("/repository/text.jar"))).isFalse();
  }

  @Test
  public void whatTheBuildMadeIsTracedUnderAnyName() {
    assertThat(frameworks.holds(SAMPLE, "file:/anywhere/classes/")).isFalse();
    assertThat(frameworks.holds(SAMPLE, in("core/target/core.jar"))).isFalse();
    assertThat(frameworks.holds(SAMPLE, in("core/build/libs/core.jar"))).isFalse();
    assertThat(frameworks.holds(SAMPLE, in("/jars/our own.jar"))).isFalse();
  }

  @Test
  public void aFrameworksProxyIsUntracedWhereverItIsDefined() {
    assertThat(frameworks.holds("shop/Order$HibernateProxy", "file:/shop/classes/")).isTrue();
  }
}
