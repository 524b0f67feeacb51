package dev.faultline.slicer.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.Test;

public class UserModelsTest {
  private static final String TABLE =
      "# Ours\n[acme.Expect\n  acme.Verify]\nthat* : check reads=args\n";

  @Test
  public void aUsersRuleGoesBeforeTheDefault() {
    Models models = new Models(List.of(), UserModels.parse(TABLE));
    assertThat(models.of(List.of("acme.Verify"), "thatEqual(II)V").check).isTrue();
    assertThat(models.of(List.of("acme.Verify"), "reset()V").isDefault()).isTrue();
  }

  @Test
  public void tabsTrailingSpacesAndWindowsLineEndsChangeNothing() {
    String saved = TABLE.replace("  ", "\t").replace(" : ", "\t:  ").replace("\n", " \r\n \r\n");
    assertThat(UserModels.parse(saved)).isEqualTo(UserModels.parse(TABLE));
  }

  @Test
  public void aMalformedEntryIsNamed() {
    Map.of(
            "that : check", "'that : check' is neither",
            "[acme.A]\nthat check", "'that check' is neither",
            "[acme.A]\nthat : chekc", "'chekc' in 'that : chekc' is no effect",
            "[acme.A]\nthat : holds=this", "'holds=this'")
        .forEach(
            (text, message) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> UserModels.parse(text))
                    .withMessageContaining(message));
  }
}
