package dev.faultline.spectra.store;

import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Proof;
import java.util.List;

/** How a {@link Proof} is stored. */
final class ProofSection {
  private ProofSection() {}

  static void write(Proof proof, Encoder out) {
    out.constant(proof.status());
    out.text(proof.reason());
    commit(proof.base(), out);
    out.number(proof.trials());
    Proof.Reversal reversal = proof.reversal();
    hunks(reversal.causes(), out);
    hunks(reversal.companions(), out);
    commit(reversal.commit(), out);
    hunks(reversal.alternatives(), out);
    out.list(reversal.breaks(), out::text);
    out.list(proof.differences(), each -> difference(each, out));
  }

  static Proof read(Decoder in) {
    return new Proof(
        in.constant(Proof.Status.class),
        in.text(),
        commit(in),
        in.below(Integer.MAX_VALUE),
        new Proof.Reversal(hunks(in), hunks(in), commit(in), hunks(in), in.list(in::text)),
        in.list(() -> difference(in)));
  }

  private static void commit(Proof.Commit commit, Encoder out) {
    out.text(commit.id());
    out.text(commit.name());
  }

  private static Proof.Commit commit(Decoder in) {
    return new Proof.Commit(in.text(), in.text());
  }

  private static void hunks(List<Hunk> hunks, Encoder out) {
    out.list(
        hunks,
        hunk -> {
          out.constant(hunk.kind());
          out.text(hunk.path());
          out.text(hunk.oldPath());
          lines(hunk.added(), out);
          lines(hunk.removed(), out);
          out.text(hunk.digest());
        });
  }

  private static List<Hunk> hunks(Decoder in) {
    return in.list(
        () ->
            new Hunk(
                in.constant(Hunk.Kind.class),
                in.text(),
                in.text(),
                lines(in),
                lines(in),
                in.text()));
  }

  private static void lines(Hunk.Lines lines, Encoder out) {
    out.number(lines.after());
    out.number(lines.count());
    out.list(lines.text(), out::text);
  }

  private static Hunk.Lines lines(Decoder in) {
    return new Hunk.Lines(
        in.below(Integer.MAX_VALUE), in.below(Integer.MAX_VALUE), in.list(in::text));
  }

  private static void difference(Difference difference, Encoder out) {
    out.constant(difference.kind());
    out.location(difference.location());
    out.text(difference.variable());
    out.text(difference.value());
    out.text(difference.was());
  }

  private static Difference difference(Decoder in) {
    return new Difference(
        in.constant(Difference.Kind.class), in.location(), in.text(), in.text(), in.text());
  }
}
