package dev.faultline.benchmarks.diagnosis;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.oracle.MutantRuns;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The result of each seeded run, kept so that a benchmark resumes and scores again in seconds. */
final class StoredRuns {
  /** Makes the experiment, which costs a whole traced run. */
  @FunctionalInterface
  interface Start {
    MutantRuns start() throws IOException, InterruptedException;
  }

  private static final String UNDETECTED = "undetected";

  private final Path directory;
  private final Start start;
  private @Nullable MutantRuns experiment;

  StoredRuns(Path directory, Start start) {
    this.directory = directory;
    this.start = start;
  }

  /** Empty if no test detects the faults. */
  Optional<Result> of(List<Mutant> faults) throws IOException, InterruptedException {
    String ids = faults.stream().map(Mutant::id).collect(Collectors.joining(" "));
    Path place =
        directory.resolve(UUID.nameUUIDFromBytes(ids.getBytes(StandardCharsets.UTF_8)).toString());
    if (Files.exists(place.resolve(UNDETECTED))) {
      return Optional.empty();
    }
    if (Files.exists(place.resolve(ResultStore.FILE_NAME))) {
      return Optional.of(ResultStore.read(place));
    }
    if (experiment == null) {
      experiment = start.start();
    }
    Optional<Result> result =
        faults.stream().allMatch(experiment::covers)
            ? experiment.resultWith(faults)
            : Optional.empty();
    if (result.isPresent()) {
      ResultStore.write(result.get(), place);
    } else {
      Files.writeString(Files.createDirectories(place).resolve(UNDETECTED), ids);
    }
    return result;
  }

  /** The rank of a line in the default ranking; infinite if it scores zero. */
  static double rank(Ranker ranker, Location line) {
    return ranker.rank(RankingOptions.DEFAULT).suspicious(Integer.MAX_VALUE).stream()
        .filter(suspect -> suspect.location().equals(line))
        .mapToDouble(Suspect::rank)
        .findFirst()
        .orElse(Double.POSITIVE_INFINITY);
  }
}
