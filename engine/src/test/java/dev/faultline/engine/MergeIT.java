package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Shards add up to the whole run. */
public class MergeIT {
  @Rule public final Suites suites = new Suites();

  @Test
  public void shardsOfOneBuildMergeAndOthersAreRefusedByName() throws IOException {
    Project project = suites.compile("junit3", Suites.JUNIT4);
    Result whole = Faultline.run(project, suites.options().tests(List.of("*Plain,*RunsTests")));
    Path first = shard(project, "Plain");
    Path second = shard(project, "RunsTests");

    Faultline.merge(List.of(first, second), suites.path("merged"));

    Result merged = ResultStore.read(suites.path("merged"));
    assertThat(merged.elements()).isEqualTo(whole.elements());
    assertThat(merged.structure()).isEqualTo(whole.structure());
    assertThat(untimed(merged)).isEqualTo(untimed(whole));

    Suites.javac(Suites.SOURCES.resolve("main"), suites.path("main"), List.of(), "-g:lines,source");
    Path rebuilt = shard(project, "RunsTests");
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> Faultline.merge(List.of(first, rebuilt), suites.path("merged")))
        .withMessageContainingAll("different builds", "app.Work");
  }

  private static List<String> untimed(Result result) {
    return result.rows().stream()
        .map(row -> row.toString().replaceFirst("nanos=\\d+", ""))
        .toList();
  }

  private Path shard(Project project, String testClass) throws IOException {
    Path out = suites.path(testClass);
    Faultline.run(
        project,
        Options.storingIn(out).jvmArgs(Suites.QUICK_JVM).tests(List.of("Cases$" + testClass)));
    return out;
  }
}
