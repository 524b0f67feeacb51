package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.spectra.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Puts a subject's mutants in an order that depends only on its class files and a seed. */
public final class Sampler {
  private record Draw(Mutant mutant, int turn, long lot) {}

  private Sampler() {}

  /** Every line has a turn before any has its second, so that long lines weigh no more. */
  public static List<Mutant> order(Path classes, long seed) throws IOException {
    Map<Location, List<Mutant>> byLine = new TreeMap<>();
    for (String file : Trees.files(classes)) {
      if (file.endsWith(".class") && !file.startsWith("META-INF/")) {
        for (Mutant mutant : Mutant.allIn(Files.readAllBytes(classes.resolve(file)))) {
          byLine.computeIfAbsent(mutant.location(), line -> new ArrayList<>()).add(mutant);
        }
      }
    }
    Random random = new Random(seed);
    List<Draw> draws = new ArrayList<>();
    for (List<Mutant> line : byLine.values()) {
      Collections.shuffle(line, random);
      List<Mutant> ordered = oneOfEachKindFirst(line, random);
      for (int turn = 0; turn < ordered.size(); turn++) {
        draws.add(new Draw(ordered.get(turn), turn, random.nextLong()));
      }
    }
    draws.sort(Comparator.comparingInt(Draw::turn).thenComparingLong(Draw::lot));
    return draws.stream().map(Draw::mutant).toList();
  }

  /** Gives each operator that applies to a line the same chance, however often it applies. */
  private static List<Mutant> oneOfEachKindFirst(List<Mutant> line, Random random) {
    Set<Operator> seen = EnumSet.noneOf(Operator.class);
    List<Mutant> first = new ArrayList<>();
    List<Mutant> rest = new ArrayList<>();
    for (Mutant mutant : line) {
      (seen.add(mutant.operator()) ? first : rest).add(mutant);
    }
    Collections.shuffle(first, random);
    first.addAll(rest);
    return first;
  }
}
