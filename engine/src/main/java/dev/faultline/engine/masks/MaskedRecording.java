package dev.faultline.engine.masks;

import dev.faultline.spectra.recording.Contents;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies a recording without its tainted values, and without any text that holds one of them. */
final class MaskedRecording {
  private final Recording recording;
  private final Taint taint;
  private final MaskedTexts texts;
  private final Map<Value, Value> searched = new HashMap<>();
  private final Set<Value> learned = new HashSet<>();

  MaskedRecording(Recording recording, Taint taint, MaskedTexts texts) {
    this.recording = recording;
    this.taint = taint;
    this.texts = texts;
  }

  Recording build() {
    if (taint.isEmpty() && texts.isEmpty()) {
      return recording;
    }
    learnTexts();
    Recording.Builder copy = new Recording.Builder(recording.size());
    for (int instance = 0; instance < recording.size(); instance++) {
      String origin = taint.of(instance);
      Value value =
          masked(recording.value(instance), taint.isAlwaysShown(instance) ? null : origin);
      copy.add(recording.operationIndex(instance), recording.frame(instance), value);
      List<Value> operands = recording.operands(instance);
      for (Value operand : operands) {
        copy.addOperand(
            masked(
                operand, isIndex(instance, operand) ? originOfLocals(instance, operand) : origin));
      }
      recording.edges(instance).forEach(edge -> copy.addEdge(edge.on(), edge.kind()));
    }
    return copy.build(
        recording
            .tables()
            .withCalls(
                recording.tables().calls().stream()
                    .map(call -> call.withThrown(masked(call.thrown(), null)))
                    .toList()));
  }

  private boolean isIndex(int instance, Value operand) {
    Operation.Kind kind = recording.operation(instance).kind();
    return (kind == Operation.Kind.ARRAY_READ || kind == Operation.Kind.ARRAY_WRITE)
        && !operand.isObject();
  }

  /** The place of a secret in an array is none itself, unless it was computed from one. */
  private @Nullable String originOfLocals(int instance, Value index) {
    return recording.edges(instance).stream()
        .filter(edge -> edge.kind() == Edge.Kind.LOCAL && !taint.isAlwaysShown(edge.on()))
        .filter(
            edge ->
                recording.value(edge.on()).kind().isPrimitive()
                    && recording.value(edge.on()).bits() == index.bits())
        .map(edge -> taint.of(edge.on()))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Numbers count only where a failed check took them, since a long run computes nearly all. */
  private void learnTexts() {
    for (int instance = 0; instance < recording.size(); instance++) {
      learn(recording.value(instance), taint.of(instance));
    }
    for (int check : recording.tables().failedChecks()) {
      for (Edge edge : recording.edges(check)) {
        String origin = taint.of(edge.on());
        Value value = recording.value(edge.on());
        if (origin != null && value.kind().isPrimitive() && !taint.isAlwaysShown(edge.on())) {
          texts.add(value.toString(), origin);
        }
      }
    }
  }

  private void learn(Value value, @Nullable String origin) {
    boolean text = value.kind() == Value.Kind.STRING || value.kind() == Value.Kind.LITERAL;
    if (text && origin != null && learned.add(value)) {
      texts.add(value.text(), origin);
    }
  }

  private Value masked(Value value, @Nullable String origin) {
    Contents contents = value.contents();
    if (contents != null) {
      String held = taint.ofContents(value);
      return value.with(
          contents.with(contents.elements().stream().map(each -> masked(each, held)).toList()));
    }
    if (!value.isKnown() || value.isObject() || Taint.isAlwaysShown(value)) {
      return value;
    }
    if (origin != null) {
      return Value.masked(origin);
    }
    return value.kind().isPrimitive()
        ? value
        : searched.computeIfAbsent(
            value, key -> texts.originOf(key.text()).map(Value::masked).orElse(key));
  }
}
