package dev.faultline.agent.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.Test;

public class CompletionTest {
  private static final String EXIT =
      "java.lang.Shutdown#exit java.lang.Runtime#exit java.lang.System#exit ";

  private static boolean isMidway(String frames) {
    return Completion.isMidway(
        Stream.of(frames.split(" "))
            .map(frame -> new StackTraceElement(frame.split("#")[0], frame.split("#")[1], null, 1))
            .toArray(StackTraceElement[]::new));
  }

  @Test
  public void aLauncherExitsAfterItsTests() {
    assertThat(isMidway(EXIT + "org.junit.runner.JUnitCore#main")).isFalse();
    assertThat(isMidway(EXIT + "org.apache.maven.surefire.booter.ForkedBooter#main")).isFalse();
  }

  @Test
  public void aFixtureExitsBeforeThem() {
    assertThat(isMidway(EXIT + "app.BTest#up org.junit.runners.ParentRunner#run")).isTrue();
  }

  @Test
  public void anotherThreadExitsWhileTheFrameworkWaits() {
    assertThat(isMidway("java.lang.Object#wait org.testng.SuiteRunner#run")).isTrue();
  }
}
