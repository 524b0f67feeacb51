package dev.faultline.spectra.store;

import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The section of one fact: the number and the value of each row or result that has it. */
record FactSection<O, T>(
    Fact<O, T> fact, BiConsumer<T, Encoder> writer, Function<Decoder, T> reader) {

  /** Adds a section for each fact that one of the carriers has. */
  static <O> void write(
      List<FactSection<O, ?>> sections, List<Facts<O>> carriers, ResultWriter writer) {
    for (FactSection<O, ?> section : sections) {
      List<Integer> having =
          IntStream.range(0, carriers.size())
              .filter(i -> carriers.get(i).known().contains(section.fact))
              .boxed()
              .toList();
      if (!having.isEmpty()) {
        writer.add(
            section.fact.name(),
            out -> out.list(having, i -> section.write(i, carriers.get(i), out)));
      }
    }
  }

  /** The facts of each of so many carriers. */
  static <O> List<Facts<O>> read(List<FactSection<O, ?>> sections, int count, SectionFile file) {
    List<Facts<O>> carriers = new ArrayList<>(Collections.nCopies(count, Facts.none()));
    for (FactSection<O, ?> section : sections) {
      if (file.has(section.fact.name())) {
        file.read(section.fact.name(), in -> in.list(() -> section.read(carriers, in)));
      }
    }
    return carriers;
  }

  private void write(int number, Facts<O> facts, Encoder out) {
    out.number(number);
    writer.accept(facts.get(fact), out);
  }

  private Facts<O> read(List<Facts<O>> carriers, Decoder in) {
    int number = in.below(carriers.size());
    return carriers.set(number, carriers.get(number).with(fact, reader.apply(in)));
  }
}
