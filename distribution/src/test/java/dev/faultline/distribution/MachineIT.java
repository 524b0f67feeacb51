package dev.faultline.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import dev.faultline.distribution.Installation.Ending;
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;

/** Runs on a machine whose disk fills up, or that has no locale. */
public class MachineIT {
  private static final String SUITE =
      """
      @org.junit.FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
      public class DiskTest extends junit.framework.TestCase {
        public void test1Before() { assertEquals(1, Work.count(1)); }

        public void test2FillsTheDisk() {
          try (java.io.OutputStream out = new java.io.FileOutputStream("disk/filler")) {
            for (int i = 0; i < 1000; i++) {
              out.write(new byte[4096]);
            }
          } catch (java.io.IOException full) {
            assertEquals(100_000, Work.count(100_000));
          }
        }

        public void test3After() { assertEquals(2, Work.count(2)); }
      }
      """;

  /** A loop that repeated itself would leave next to no trace. */
  private static final String WORK =
      """
      class Work {
        static int count(int n) {
          java.util.Random random = new java.util.Random(1);
          int i = 0;
          while (i < n) { if (random.nextBoolean()) { i++; } }
          return i;
        }
      }
      """;

  /** The small disk exists only for the command that is started this way. */
  private static final String MOUNT = "mount -t tmpfs -o size=256k tmpfs ";

  @ClassRule public static final Installation FAULTLINE = new Installation();
  private static List<String> run;

  @BeforeClass
  public static void compile() throws Exception {
    run = FAULTLINE.compile(Map.of("DiskTest", SUITE, "Work", WORK));
    Files.createDirectory(FAULTLINE.path("disk"));
  }

  @Test
  public void aFullDiskLosesNoFinishedTest() throws Exception {
    assumeTrue(
        "no private mounts here",
        Installation.works("unshare -rm " + MOUNT + "'" + FAULTLINE.path("disk") + "'"));
    List<String> onSmallDisk =
        List.of("unshare", "-rm", "sh", "-c", MOUNT + "disk && exec \"$@\"", "sh");

    Ending ending =
        FAULTLINE.await(FAULTLINE.start(onSmallDisk, run, "--out", "disk/out", "--keep-traces"));

    assertThat(ending.status()).isEqualTo(2);
    assertThat(ending.err()).contains("No space left on device").doesNotContain("\tat ");
    String rescued = ending.err().replaceFirst("(?s).*The result is in (.*) instead.*", "$1");
    assertThat(FAULTLINE.output("export", rescued, "--format", "jsonl"))
        .contains("test1Before\",\"outcome\":\"passed\",\"status\":\"complete\"")
        .doesNotContain("\"failed\"");
    assertThat(ResultStore.read(Path.of(rescued)).problems())
        .anyMatch(warning -> warning.startsWith("Tests are missing"));
  }

  @Test
  public void theCLocaleCanNameAnyDirectory() throws Exception {
    Ending ending =
        FAULTLINE.await(FAULTLINE.start(List.of("env", "LC_ALL=C"), run, "--out", "größe"));

    assertThat(ending.out()).as(ending.err()).contains("3 passed", "Result: größe");
    assertThat(FAULTLINE.path("größe/result.faultline")).exists();
  }
}
