package dev.faultline.report.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.terminal.ProofWords;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The fields of a group's {@code proof}. */
record ProofJson(Result result, JsonGenerator json) {
  void write(Proof proof, int tests) throws IOException {
    Proof.Reversal reversal = proof.reversal();
    json.writeStringField("status", proof.status().label());
    json.writeStringField("summary", new ProofWords(proof, tests).headline());
    Json.optional(json, "reason", proof.reason());
    json.writeStringField("since", proof.base().id());
    json.writeNumberField("trials", proof.trials());
    Json.optional(json, "commit", reversal.commit().id());
    Json.optional(json, "subject", reversal.commit().name());
    Json.objects(
        json,
        "hunks",
        reversal.hunks(),
        hunk -> hunk(hunk, reversal.causes().contains(hunk) ? "cause" : "compiles"));
    if (proof.cures()) {
      Json.objects(json, "alternatives", reversal.alternatives(), hunk -> hunk(hunk, "cause"));
      Json.strings(json, "breaks", reversal.breaks());
    }
    List<Difference> chain = proof.differences();
    if (!chain.isEmpty()) {
      Json.object(json, "difference", fields -> difference(chain.get(chain.size() - 1)));
      Json.objects(json, "differences", chain, this::difference);
    }
  }

  private void hunk(Hunk hunk, String role) throws IOException {
    json.writeStringField("path", hunk.path());
    json.writeNumberField("line", hunk.line());
    json.writeNumberField("lines", hunk.added().count());
    json.writeStringField("role", role);
    json.writeStringField("kind", hunk.kind().name().toLowerCase(Locale.ROOT));
    Json.optional(json, "oldPath", hunk.oldPath().equals(hunk.path()) ? "" : hunk.oldPath());
    Json.strings(json, "removed", hunk.removed().text());
    Json.strings(json, "added", hunk.added().text());
  }

  private void difference(Difference difference) throws IOException {
    json.writeStringField("path", result.path(difference.location()));
    json.writeNumberField("line", difference.location().line());
    json.writeStringField("kind", difference.kind().name().toLowerCase(Locale.ROOT));
    Json.optional(json, "variable", difference.variable());
    json.writeStringField("value", difference.value());
    json.writeStringField("was", difference.was());
  }
}
