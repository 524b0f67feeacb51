package dev.faultline.engine.masks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class MaskedTextsTest {
  @Test
  public void aSecretThatComesAfterTheLimitIsHiddenToo() {
    MaskedTexts texts = new MaskedTexts(10);
    texts.addPublic(List.of("wrong token: "));
    texts.add("a long document that fills the table", "the file big.txt");
    texts.add("hunter2-hunter2", "the variable TOKEN");

    assertThat(texts.hideIn("wrong token: hunter2-hunter2"))
        .startsWith("wrong token: <masked")
        .doesNotContain("hunter");
    assertThat(texts.originOf("hunter2-hunter2")).isPresent();
  }

  @Test
  public void belowTheLimitOtherTextStays() {
    MaskedTexts texts = new MaskedTexts(10);
    texts.add("hunter2-hunter2", "the variable TOKEN");

    assertThat(texts.hideIn("something else entirely")).isEqualTo("something else entirely");
  }
}
