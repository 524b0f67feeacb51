package dev.faultline.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class LombokLinesTest {
  @Test
  public void annotationsAndBareFieldsHoldNoCode() {
    String source =
        """
        import lombok.*;
        @Data @Builder( // none
            toBuilder = true) // none
        class Cart {
          @Getter(onMethod_ = @Key("(")) private final Map<String, int[]> a; // none
          long b, c; // none
          private int d = 1;
          @Override int e() { return 1; }
          @SneakyThrows // none
          int f() {
            return
                b;
          }
          Runnable g = new Runnable() { int h;
            public void run() {} };
        }
        """;
    LombokLines lombok = new LombokLines(source);

    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      assertThat(lombok.holdsNoCode(i + 1))
          .as(lines.get(i))
          .isEqualTo(lines.get(i).endsWith("none"));
    }
  }
}
