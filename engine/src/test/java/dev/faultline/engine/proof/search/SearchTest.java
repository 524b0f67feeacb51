package dev.faultline.engine.proof.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.engine.proof.search.Experiment.Ending;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;

public class SearchTest {
  /** Hunks are numbers. Reverting a key of {@code needs} compiles only with its value reverted. */
  private static final class Program implements Experiment<Integer> {
    final Set<Set<Integer>> trials = new HashSet<>();
    final Map<Integer, Integer> needs;
    final Predicate<Set<Integer>> cures;
    int limit = Integer.MAX_VALUE;

    Program(Map<Integer, Integer> needs, Predicate<Set<Integer>> cures) {
      this.needs = needs;
      this.cures = cures;
    }

    @Override
    public Optional<Set<Integer>> complete(List<Integer> seeds) {
      Set<Integer> all = new HashSet<>(seeds);
      while (!compiles(all)) {
        all.addAll(all.stream().map(hunk -> needs.getOrDefault(hunk, hunk)).toList());
      }
      return Optional.of(all);
    }

    @Override
    public boolean compiles(Set<Integer> reverted) {
      return reverted.stream().allMatch(hunk -> reverted.contains(needs.getOrDefault(hunk, hunk)));
    }

    @Override
    public Ending run(Set<Integer> reverted) {
      if (compiles(reverted) && trials.add(reverted) && trials.size() > limit) {
        throw new Unproved("enough");
      }
      return !compiles(reverted)
          ? Ending.CANNOT_RUN
          : passes(reverted) ? Ending.PASSES : Ending.FAILS;
    }

    boolean passes(Set<Integer> reverted) {
      return !reverted.isEmpty() && compiles(reverted) && cures.test(reverted);
    }
  }

  @Test
  public void whateverTheProgramDoesACurePassesAndNoneOfItsHunksCanBeLeftIn() throws IOException {
    for (int seed = 0; seed < 2000; seed++) {
      Random random = new Random(seed);
      int size = 1 + random.nextInt(12);
      Map<Integer, Integer> needs = new HashMap<>();
      random.ints(size / 2, 0, size).forEach(hunk -> needs.put(hunk, random.nextInt(size)));
      Map<Set<Integer>, Boolean> table = new HashMap<>();
      Program program =
          new Program(
              needs,
              set ->
                  table.computeIfAbsent(
                      set, first -> set.size() == size || random.nextInt(5) == 0));

      Cure<Integer> cure = Search.run(production(size), program).orElseThrow();

      assertThat(program.passes(cure.hunks())).as("seed %d", seed).isTrue();
      assertThat(cure.causes()).as("seed %d", seed).isNotEmpty();
      for (int hunk : cure.hunks()) {
        Set<Integer> others = new HashSet<>(cure.hunks());
        others.remove(hunk);
        assertThat(program.passes(others)).as("seed %d", seed).isFalse();
        assertThat(cure.companions().contains(hunk) && program.compiles(others)).isFalse();
      }
    }
  }

  @Test
  public void findsExactlyTheGuiltyHunksInLogarithmicallyManyTrials() throws IOException {
    for (int seed = 0; seed < 300; seed++) {
      Set<Integer> guilty =
          new Random(seed).ints(1 + seed % 3, 0, 256).boxed().collect(Collectors.toSet());
      Program program = new Program(Map.of(), set -> set.containsAll(guilty));

      assertThat(Search.run(production(256), program).orElseThrow().causes())
          .containsExactlyInAnyOrderElementsOf(guilty);
      assertThat(program.trials).hasSizeLessThanOrEqualTo(10 + 10 * guilty.size());
    }
  }

  @Test
  public void theLikeliestHunkTakesOneTrialAndItsCompanionIsNoCause() throws IOException {
    Program program = new Program(Map.of(0, 40), set -> set.contains(0));

    assertThat(Search.run(production(50), program))
        .contains(new Cure<>(List.of(0), List.of(40), ""));
    assertThat(program.trials).as("and one to clear the companion").hasSize(2);
  }

  @Test
  public void aHunkThatOnlyTookTheGuiltyOneAlongIsNotBlamed() throws IOException {
    Program program = new Program(Map.of(0, 1, 1, 0, 2, 7), set -> set.contains(7));

    assertThat(Search.run(production(9), program)).contains(new Cure<>(List.of(7), List.of(), ""));
  }

  @Test
  public void aTestIsBlamedOnlyIfNoProductionHunkWillDo() throws IOException {
    Candidates<Integer> hunks =
        new Candidates<>(List.of(0, 1), List.of(2), List.of(3), Set.of(3), Set.of(3));

    assertThat(causes(hunks, set -> !Collections.disjoint(set, Set.of(2, 3)))).containsExactly(2);
    assertThat(causes(hunks, set -> set.contains(3))).containsExactly(3);
  }

  @Test
  public void findsAHunkThatCuresOnlyWhileAnotherStays() throws IOException {
    List<Integer> all = List.of(0, 1, 2, 3, 4, 5);
    Candidates<Integer> hunks = new Candidates<>(all, List.of(), List.of(), Set.of(5), Set.of(5));

    assertThat(causes(hunks, set -> set.contains(5) && !set.contains(0))).containsExactly(5);
  }

  @Test
  public void manySuspectHunksLeaveTrialsForAWrongTest() throws IOException {
    List<Integer> many = IntStream.range(1, 200).boxed().toList();
    Set<Integer> all = Set.copyOf(many);
    Program program = new Program(Map.of(), set -> set.contains(0));
    program.limit = 30;

    assertThat(Search.run(new Candidates<>(many, List.of(), List.of(0), all, all), program))
        .contains(new Cure<>(List.of(0), List.of(), ""));
  }

  @Test
  public void anOldFaultHasNoCureAndALimitLeavesWhatWasNarrowedDown() throws IOException {
    assertThat(Search.run(production(20), new Program(Map.of(), set -> false))).isEmpty();
    Program program = new Program(Map.of(), set -> set.containsAll(Set.of(5, 9)));
    program.limit = 7;
    Cure<Integer> cure = Search.run(production(100), program).orElseThrow();
    assertThat(cure.limit()).isEqualTo("enough");
    assertThat(cure.hunks()).contains(5, 9).hasSize(12);
    program.trials.clear();
    program.limit = 2;
    assertThatThrownBy(() -> Search.run(production(100), program)).hasMessage("enough");
  }

  private static List<Integer> causes(Candidates<Integer> hunks, Predicate<Set<Integer>> cures)
      throws IOException {
    return Search.run(hunks, new Program(Map.of(), cures)).orElseThrow().causes();
  }

  private static Candidates<Integer> production(int size) {
    List<Integer> all = IntStream.range(0, size).boxed().toList();
    return new Candidates<>(all, List.of(), List.of(), Set.copyOf(all), Set.of());
  }
}
