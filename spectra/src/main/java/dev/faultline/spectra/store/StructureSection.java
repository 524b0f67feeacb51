package dev.faultline.spectra.store;

import dev.faultline.spectra.Branch;
import dev.faultline.spectra.DefUse;
import dev.faultline.spectra.DefUsePair;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Structure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes and reads a {@link Structure}. A flag before each part says whether it was measured. */
final class StructureSection {
  private StructureSection() {}

  static void write(Result result, Encoder out) {
    Structure structure = result.structure();
    DefUse defUse = structure.defUse();
    out.set(structure.generated(), ElementSet.EMPTY);
    write(structure.methods(), method -> ResultWriter.element(method, out), result, out);
    write(structure.branches(), branch -> write(branch, out), result, out);
    write(defUse == null ? null : defUse.pairs(), pair -> write(pair, out), result, out);
    if (defUse != null) {
      out.set(defUse.defined(), ElementSet.EMPTY);
      out.set(defUse.used(), defUse.defined());
    }
  }

  static Structure read(Decoder in, int elements, List<String> tests) {
    ElementSet generated = set(in, ElementSet.EMPTY, elements);
    Goals<Element> methods = goals(in, () -> ResultReader.element(in), tests);
    Goals<Branch> branches = goals(in, () -> branch(in), tests);
    Goals<DefUsePair> pairs = goals(in, () -> pair(in), tests);
    if (pairs == null) {
      return new Structure(generated, methods, branches, null);
    }
    ElementSet defined = set(in, ElementSet.EMPTY, pairs.all().size());
    ElementSet used = set(in, defined, pairs.all().size());
    return new Structure(generated, methods, branches, new DefUse(pairs, defined, used));
  }

  private static <T> void write(
      @Nullable Goals<T> goals, Consumer<T> writeGoal, Result result, Encoder out) {
    out.flag(goals != null);
    if (goals != null) {
      out.list(goals.all(), writeGoal);
      out.set(goals.outside(), ElementSet.EMPTY);
      ElementSet previous = ElementSet.EMPTY;
      for (Row row : result.rows()) {
        out.set(goals.of(row), previous);
        previous = goals.of(row);
      }
    }
  }

  private static <T> @Nullable Goals<T> goals(Decoder in, Supplier<T> goal, List<String> tests) {
    if (!in.flag()) {
      return null;
    }
    List<T> all = in.list(goal);
    ElementSet outside = set(in, ElementSet.EMPTY, all.size());
    Map<String, ElementSet> byTest = new HashMap<>();
    ElementSet previous = ElementSet.EMPTY;
    for (String test : tests) {
      previous = set(in, previous, all.size());
      byTest.put(test, previous);
    }
    return new Goals<>(all, byTest, outside);
  }

  /** Equal sets are shared across the parts, so the decoder's own limit does not cover them all. */
  private static ElementSet set(Decoder in, ElementSet similar, int limit) {
    ElementSet set = in.set(similar, limit);
    set.forEach(index -> FormatException.require(index < limit, "a number is out of range"));
    return set;
  }

  private static void write(Branch branch, Encoder out) {
    ResultWriter.element(new Element(branch.location(), branch.method()), out);
    out.number(branch.decision());
    out.number(branch.side());
  }

  private static Branch branch(Decoder in) {
    Element at = ResultReader.element(in);
    return new Branch(
        at.location(), at.method(), in.below(Integer.MAX_VALUE), in.below(Integer.MAX_VALUE));
  }

  private static void write(DefUsePair pair, Encoder out) {
    out.text(pair.className());
    out.text(pair.variable());
    for (DefUsePair.End end : List.of(pair.definition(), pair.use())) {
      ResultWriter.element(end.element(), out);
      out.text(end.entry().className());
      out.text(end.entry().name());
      out.text(end.entry().descriptor());
    }
    out.flag(pair.methodScope());
  }

  private static DefUsePair pair(Decoder in) {
    return new DefUsePair(in.text(), in.text(), end(in), end(in), in.flag());
  }

  private static DefUsePair.End end(Decoder in) {
    return new DefUsePair.End(
        ResultReader.element(in), new Method(in.text(), in.text(), in.text()));
  }
}
