package dev.faultline.benchmarks.mutation;

import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.spectra.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/** Puts a subject's mutants in an order that depends only on its class files and a seed. */
public final class Sampler {
  private record Turn(Mutant mutant, int number) {}

  private record OnLine(Operator operator, Location location) {}

  private Sampler() {}

  /**
   * The operators take turns, so that rare ones are tried too. For each, every line has a turn
   * before any has its second, so that long lines weigh no more.
   */
  public static List<Mutant> order(Path directory, long seed) throws IOException {
    ClassFiles classes = new ClassFiles(directory);
    List<Mutant> mutants = new ArrayList<>();
    for (String file : Trees.files(directory)) {
      if (file.endsWith(".class") && !file.startsWith("META-INF/")) {
        mutants.addAll(Mutant.allIn(classes, file.substring(0, file.lastIndexOf('.'))));
      }
    }
    Collections.shuffle(mutants, new Random(seed));
    return inTurns(
        inTurns(mutants, mutant -> new OnLine(mutant.operator(), mutant.location())),
        Mutant::operator);
  }

  private static List<Mutant> inTurns(List<Mutant> mutants, Function<Mutant, Object> group) {
    Map<Object, Integer> taken = new HashMap<>();
    List<Turn> turns = new ArrayList<>();
    for (Mutant mutant : mutants) {
      turns.add(new Turn(mutant, taken.merge(group.apply(mutant), 1, Integer::sum)));
    }
    turns.sort(Comparator.comparingInt(Turn::number));
    return turns.stream().map(Turn::mutant).toList();
  }
}
