package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** A thread that records little costs little, and a crowd of threads loses no line. */
public class CrowdIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static final String MAIN =
      """
      import java.util.concurrent.*; import java.util.concurrent.atomic.*; public class Crowd {
        static int share(int number, int last) {
          if (number == last) {
            return Late.BONUS;
          }
          return 1;
        }
        static class Late { static final int BONUS = Integer.parseInt("8"); }
        static long run(ExecutorService pool, int count) throws Exception {
          CountDownLatch started = new CountDownLatch(count);
          CountDownLatch go = new CountDownLatch(1);
          AtomicLong total = new AtomicLong();
          for (int i = 0; i < count; i++) {
            int number = i;
            pool.submit(() -> { total.addAndGet(share(number, count - 1)); started.countDown(); go.await(); return null; });
          }
          started.await();
          go.countDown();
          pool.shutdown();
          pool.awaitTermination(5, TimeUnit.MINUTES);
          return total.get();
        }
      }
      """;
  private static final String TEST =
      """
      import java.util.concurrent.*; public class CrowdTest {
        @org.junit.Test public void all() throws Exception {
          ExecutorService pool = (ExecutorService) Executors.class.getMethod("%s").invoke(null);
          org.junit.Assert.assertEquals(%d + 7, Crowd.run(pool, %2$d));
        }
      }
      """;

  @Test
  public void theLastThreadOfACrowdIsCountedAndSliced() throws Exception {
    Rows rows = program("newCachedThreadPool", 400).run(options -> options);
    Row row = rows.of("CrowdTest#all");

    assertThat(row.status()).isEqualTo(Status.COMPLETE);
    assertThat(rows.place(row, new Location("Crowd.java", 4))).isEqualTo(Marker.Place.SLICE);
    assertThat(rows.place(row, new Location("Crowd.java", 8))).isEqualTo(Marker.Place.INHERITED);
  }

  @Test
  public void twentyThousandVirtualThreadsFitInASmallHeap() throws Exception {
    Optional<Jdk> jdk = Jdk.find(version -> version >= 21);
    assumeTrue(jdk.isPresent());

    Rows rows =
        program("newVirtualThreadPerTaskExecutor", 20_000)
            .run(
                options ->
                    options
                        .javaHome(jdk.orElseThrow().home())
                        .jvmArgs(List.of("-Xmx80m", "-XX:+ExitOnOutOfMemoryError")));

    assertThat(rows.of("CrowdTest#all").outcome()).isEqualTo(Outcome.PASSED);
  }

  private Program program(String pool, int threads) throws Exception {
    return Program.of(
        "crowd",
        folder.getRoot().toPath(),
        Map.of("Crowd", MAIN, "CrowdTest", TEST.formatted(pool, threads)));
  }
}
