package dev.faultline.spectra.store;

import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.Attempt;
import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Results that fill every field. The same seed always gives the same one. */
final class Samples {
  private static final List<String> TEXTS =
      List.of("", "plain", "größe 日本 \uD83D\uDE00", "half \uD83D pair", "nul \0 and\r\nbreak");

  private final Random random;
  private final int elements;

  private Samples(long seed, int elements) {
    this.random = new Random(seed);
    this.elements = elements;
  }

  static Result result(long seed, int elements, int rows) {
    Samples samples = new Samples(seed, elements);
    return new Result(
            IntStream.range(0, elements).mapToObj(Samples::element).toList(),
            IntStream.range(0, rows).mapToObj(samples::row).toList(),
            ElementSet.of(samples.some(IntStream.range(0, elements).toArray())),
            Map.of(
                "p/C0.java",
                new SourceFile(
                    "src/p/C0.java", "class C0 {}\r\n" + samples.text(), "src/p/C0.java")),
            Map.of("p.C0", "00ff", "p.C1", "abcd"),
            List.of("a warning", samples.text()),
            Structure.UNKNOWN,
            Facts.none())
        .with(
            Fact.CHANGES,
            new Changes(
                samples.text(),
                Set.of(new Location("p/C0.java", 3)),
                Set.of(new Location("p/C1.java", 0))));
  }

  private static Element element(int index) {
    return new Element(
        new Location("p/C" + index / 100 + ".java", index % 100 + 1),
        new Method("p.C" + index / 100, "m" + index / 5, "(I)V"));
  }

  private Row row(int index) {
    int[] hit = some(IntStream.range(0, elements).toArray());
    Location test = new Location("p/T.java", index + 1);
    List<Criterion> criteria = new ArrayList<>();
    List<Step> chains = new ArrayList<>();
    for (int i = 0; i < index % 4; i++) {
      Criterion.Kind kind = i == 0 ? Criterion.Kind.ASSERTION : Criterion.Kind.EXCEPTION;
      criteria.add(new Criterion(kind, test, random.nextBoolean(), slice(hit)));
      Step.Dependence dependence = i == 0 ? Step.Dependence.CRITERION : Step.Dependence.DATA;
      chains.add(
          new Step(
              i - 1,
              test,
              dependence,
              text(),
              text(),
              new Observation(text(), random.nextInt(3), random.nextInt(300), -1)));
    }
    return new Row(
        "p.T#t[" + index + text() + "]",
        Outcome.values()[index % 3],
        Status.values()[index % 4],
        text(),
        random.nextLong() >>> 1,
        text(),
        ElementSet.of(hit),
        index % 5 == 4
            ? Counts.UNKNOWN
            : Counts.of(
                Arrays.stream(hit).map(i -> Integer.MAX_VALUE >> random.nextInt(31)).toArray()),
        slice(hit),
        criteria,
        chains,
        facts(index % 4));
  }

  private Facts<Row> facts(int steps) {
    Location line = new Location("p/" + text(), random.nextInt(99));
    return Facts.<Row>none()
        .with(Fact.APPROXIMATIONS, Set.copyOf(several(() -> one(Approximation.values()))))
        .with(Fact.FAILURE_KIND, one(FailureKind.values()))
        .with(Fact.ATTEMPTS, several(() -> new Attempt(one(Outcome.values()), text())))
        .with(
            Fact.NEAR_MISSES,
            several(
                () ->
                    new NearMiss(
                        one(NearMiss.Kind.values()), line, text(), random.nextInt(steps + 1) - 1)))
        .with(
            Fact.VERDICT,
            new FailureVerdict(
                one(FailureVerdict.Kind.values()),
                text(),
                text(),
                random.nextBoolean() ? line : null));
  }

  private <T> List<T> several(Supplier<T> item) {
    return Stream.generate(item).limit(random.nextInt(3)).toList();
  }

  private <T> T one(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private Slice slice(int[] hit) {
    int[] relevant = some(hit);
    ElementSet elsewhere = ElementSet.of(some(IntStream.range(0, elements).toArray()));
    return new Slice(
        ElementSet.of(some(relevant)),
        ElementSet.of(relevant),
        elsewhere.minus(ElementSet.of(hit)));
  }

  /** Often all or none, so that sets repeat. */
  private int[] some(int[] indices) {
    int share = random.nextInt(5);
    return Arrays.stream(indices).filter(i -> random.nextInt(4) < share).toArray();
  }

  private String text() {
    return TEXTS.get(random.nextInt(TEXTS.size()));
  }
}
