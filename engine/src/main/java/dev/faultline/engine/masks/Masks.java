package dev.faultline.engine.masks;

import dev.faultline.engine.launch.Fork;
import dev.faultline.slicer.recording.UnmaskedRecording;
import dev.faultline.spectra.Attempt;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.recording.Recording;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The masks of one run. What it masks in a recording, it then masks in messages and logs too. */
public final class Masks {
  private final boolean enabled;
  private final MaskedTexts texts = new MaskedTexts();
  private final Origins origins;

  /** With {@code enabled} off, everything stays as it is. */
  public Masks(Path project, List<String> jvmArguments, boolean enabled) {
    this.enabled = enabled;
    this.origins = new Origins(project, texts);
    origins.addSettings(System.getenv(), jvmArguments.stream());
  }

  /** Takes note of the class path and the settings of a JVM that will be recorded. */
  public void expect(Fork fork) {
    origins.add(fork);
  }

  public Recording apply(UnmaskedRecording unmasked) {
    if (!enabled) {
      return unmasked.recording();
    }
    texts.addPublic(unmasked.constants());
    return new MaskedRecording(unmasked.recording(), new Taint(unmasked, origins, texts), texts)
        .build();
  }

  /** The result without the texts that are masked so far. */
  public Result apply(Result result) {
    if (!enabled || texts.isEmpty()) {
      return result;
    }
    return result
        .withRows(result.rows().stream().map(this::apply).toList())
        .withWarnings(result.warnings().stream().map(texts::hideIn).toList())
        .with(Fact.PROBLEMS, result.problems().stream().map(texts::hideIn).toList());
  }

  private Row apply(Row row) {
    if (row.failure().isEmpty() && row.attempts().isEmpty()) {
      return row;
    }
    return row.withFailure(texts.hideIn(row.failure()))
        .with(Fact.VERDICT, row.verdict().withReason(texts.hideIn(row.verdict().reason())))
        .with(
            Fact.ATTEMPTS,
            row.attempts().stream()
                .map(each -> new Attempt(each.outcome(), texts.hideIn(each.failure())))
                .toList());
  }

  /** For the tests' output, whose bytes stay as they are unless it holds something to mask. */
  public byte[] apply(byte[] log) {
    String text = new String(log, StandardCharsets.UTF_8);
    String hidden = enabled ? texts.hideIn(text) : text;
    return hidden.equals(text) ? log : hidden.getBytes(StandardCharsets.UTF_8);
  }
}
