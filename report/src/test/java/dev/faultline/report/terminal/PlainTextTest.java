package dev.faultline.report.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.Test;

public class PlainTextTest {
  @Test
  public void dropsWhatATerminalWouldObey() {
    assertThat(PlainText.line("a\033[31;1mb\033]0;title\007c\u009b2Jd\033e\bf\u202eg"))
        .isEqualTo("abcdefg");
  }

  @Test
  public void keepsLettersAndMakesOneLine() {
    assertThat(PlainText.line("größe\r\n日本\t!")).isEqualTo("größe 日本 !");
    assertThat(PlainText.lines("a\r\nb\rc")).isEqualTo("a\nb\nc");
  }

  @Test
  public void cutsBetweenCharacters() {
    assertThat(PlainText.line("\uD83D\uDE00".repeat(6), 5))
        .isEqualTo("\uD83D\uDE00\uD83D\uDE00...");
  }

  @Test
  public void colourNeedsATerminalThatWantsIt() {
    assertThat(Terminal.wantsColour(Map.of("NO_COLOR", ""), true)).isTrue();
    assertThat(Terminal.wantsColour(Map.of(), false)).isFalse();
    assertThat(Terminal.wantsColour(Map.of("NO_COLOR", "1"), true)).isFalse();
    assertThat(Terminal.wantsColour(Map.of("TERM", "dumb"), true)).isFalse();
  }
}
