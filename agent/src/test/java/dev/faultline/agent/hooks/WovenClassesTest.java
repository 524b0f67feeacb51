package dev.faultline.agent.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class WovenClassesTest {
  private static final byte[] ORIGINAL = {1, 2};
  private static final byte[] WOVEN = {1, 2, 3};

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aLaterJvmGetsWhatWasMadeOfTheSameBytesOnly() {
    new WovenClasses(folder.getRoot().getPath()).keep("a/Notifier", ORIGINAL, WOVEN);
    WovenClasses later = new WovenClasses(folder.getRoot().getPath());

    assertThat(later.find("a/Notifier", ORIGINAL)).isEqualTo(WOVEN);
    assertThat(later.find("a/Notifier", new byte[] {1, 9})).isNull();
    assertThat(later.find("a/Other", ORIGINAL)).isNull();
    assertThat(folder.getRoot().list()).hasSize(1);
  }

  @Test
  public void withoutADirectoryNothingIsKept() {
    for (String directory : new String[] {"", new File(folder.getRoot(), "gone").getPath()}) {
      WovenClasses woven = new WovenClasses(directory);
      woven.keep("a/Notifier", ORIGINAL, WOVEN);

      assertThat(woven.find("a/Notifier", ORIGINAL)).isNull();
    }
  }
}
