package dev.faultline.spectra.store;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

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
        Map.of("p/C0.java", new SourceFile("src/p/C0.java", "class C0 {}\r\n" + samples.text())),
        Map.of("p.C0", "00ff", "p.C1", "abcd"),
        List.of("a warning", samples.text()));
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
      chains.add(new Step(i - 1, test, dependence, text(), text()));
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
        chains);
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
