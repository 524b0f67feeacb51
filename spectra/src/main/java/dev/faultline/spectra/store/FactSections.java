package dev.faultline.spectra.store;

import static dev.faultline.spectra.store.FormatException.require;

import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.Attempt;
import dev.faultline.spectra.Chance;
import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.PackedRecording;
import dev.faultline.spectra.Partial;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Verification;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** How each {@link Fact} is stored. */
final class FactSections {
  static final List<FactSection<Row, ?>> OF_ROWS =
      List.of(
          new FactSection<>(
              Fact.APPROXIMATIONS,
              (causes, out) -> out.list(new TreeSet<>(causes), out::constant),
              in -> Set.copyOf(in.list(() -> in.constant(Approximation.class)))),
          new FactSection<>(
              Fact.FAILURE_KIND,
              (kind, out) -> out.constant(kind),
              in -> in.constant(FailureKind.class)),
          new FactSection<>(
              Fact.ATTEMPTS,
              (attempts, out) -> out.list(attempts, each -> attempt(each, out)),
              in -> in.list(() -> new Attempt(in.constant(Outcome.class), in.text()))),
          new FactSection<>(
              Fact.NEAR_MISSES,
              (misses, out) -> out.list(misses, each -> nearMiss(each, out)),
              in -> in.list(() -> nearMiss(in))),
          new FactSection<>(Fact.PROOF, ProofSection::write, ProofSection::read),
          new FactSection<>(
              Fact.NEEDS, (ids, out) -> out.list(ids, out::text), in -> in.list(in::text)),
          new FactSection<>(
              Fact.CHANCE,
              (chance, out) -> {
                out.location(chance.orElseThrow().location());
                out.constant(chance.orElseThrow().kind());
              },
              in -> Optional.of(new Chance(in.location(), in.constant(Chance.Kind.class)))),
          new FactSection<>(
              Fact.RECORDING,
              (recording, out) -> {
                out.block(recording.bytes());
                out.text(recording.withoutValues());
              },
              in -> new PackedRecording(in.block(), in.text())),
          new FactSection<>(Fact.VERDICT, FactSections::verdict, FactSections::verdict));

  static final List<FactSection<Result, ?>> OF_RESULT =
      List.of(
          new FactSection<>(
              Fact.PROBLEMS, (texts, out) -> out.list(texts, out::text), in -> in.list(in::text)),
          new FactSection<>(Fact.CHANGES, FactSections::changes, FactSections::changes),
          new FactSection<>(
              Fact.VERIFICATION, FactSections::verification, FactSections::verification),
          new FactSection<>(
              Fact.ASKED, (all, out) -> out.list(all, out::text), in -> in.list(in::text)),
          new FactSection<>(
              Fact.PARTIAL,
              (partial, out) -> {
                out.list(partial.classes(), out::text);
                out.list(partial.leftOut(), out::text);
              },
              in -> new Partial(in.list(in::text), in.list(in::text))));

  private FactSections() {}

  /** Readers follow a near miss to its step. */
  static void checkSteps(Row row) {
    for (NearMiss miss : row.nearMisses()) {
      require(miss.step() < row.chains().size(), "a near miss names no step");
    }
  }

  private static void attempt(Attempt attempt, Encoder out) {
    out.constant(attempt.outcome());
    out.text(attempt.failure());
  }

  private static void nearMiss(NearMiss miss, Encoder out) {
    out.constant(miss.kind());
    out.location(miss.location());
    out.text(miss.detail());
    out.number(miss.step() + 1L);
  }

  private static NearMiss nearMiss(Decoder in) {
    return new NearMiss(
        in.constant(NearMiss.Kind.class),
        in.location(),
        in.text(),
        in.below(Integer.MAX_VALUE) - 1);
  }

  private static void verdict(FailureVerdict verdict, Encoder out) {
    out.constant(verdict.kind());
    out.text(verdict.reason());
    out.text(verdict.polluter());
    out.flag(verdict.pollutingLine() != null);
    if (verdict.pollutingLine() != null) {
      out.location(verdict.pollutingLine());
    }
  }

  private static FailureVerdict verdict(Decoder in) {
    return new FailureVerdict(
        in.constant(FailureVerdict.Kind.class),
        in.text(),
        in.text(),
        in.flag() ? in.location() : null);
  }

  private static void changes(Changes changes, Encoder out) {
    out.text(changes.ref());
    out.list(new TreeSet<>(changes.lines()), out::location);
    out.list(new TreeSet<>(changes.deletions()), out::location);
  }

  private static Changes changes(Decoder in) {
    return new Changes(
        in.text(), Set.copyOf(in.list(in::location)), Set.copyOf(in.list(in::location)));
  }

  private static void verification(Verification found, Encoder out) {
    out.number(found.compared());
    out.number(found.missing());
    out.list(
        found.mismatches(),
        each -> {
          out.text(each.test());
          out.constant(each.traced());
          out.constant(each.untraced());
        });
  }

  private static Verification verification(Decoder in) {
    return new Verification(
        in.below(Integer.MAX_VALUE),
        in.below(Integer.MAX_VALUE),
        in.list(
            () ->
                new Verification.Mismatch(
                    in.text(), in.constant(Outcome.class), in.constant(Outcome.class))));
  }
}
