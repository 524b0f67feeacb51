package dev.faultline.spectra.recording;

import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Step;
import java.util.List;

/** Gives the steps of a failed test's chains what a recording saw at their instances. */
public final class ChainValues {
  private final Inspector inspector;
  private final Recording recording;
  private final ValueText text;

  /** {@code failure} is the test's, in the run that was recorded. */
  public ChainValues(Recording recording, String failure) {
    this.inspector = new Inspector(recording);
    this.recording = recording;
    this.text = ValueText.forFailure(failure);
  }

  /** What flowed from an instance along the dependence of its step. */
  public Observation of(Step step, int instance) {
    int execution = inspector.executions.of(instance);
    if (execution < 0) {
      return Observation.NONE;
    }
    // An argument is passed on the line of its call.
    boolean argument = recording.operation(instance).kind() == Operation.Kind.PARAMETER;
    int place = argument ? recording.call(recording.frame(instance)).caller() : instance;
    return new Observation(
        valueOf(step, instance),
        inspector.occurrences.call(place),
        inspector.occurrences.iteration(place),
        execution);
  }

  private String valueOf(Step step, int instance) {
    Operation operation = recording.operation(instance);
    if (operation.kind() == Operation.Kind.BRANCH) {
      return inspector.accesses.tested(instance, text);
    }
    if (operation.threw()
        && (operation.kind() == Operation.Kind.FIELD_WRITE
            || operation.kind() == Operation.Kind.ARRAY_WRITE)) {
      // What a store was about to write is not what it threw.
      return "";
    }
    if (!operation.kind().isCall()) {
      return text.of(recording.value(instance));
    }
    if (step.dependence() != Step.Dependence.DATA) {
      return "";
    }
    if (step.detail().isEmpty()) {
      return text.of(recording.value(instance));
    }
    // The step is named after the call, so what flowed is the state that it changed.
    Value stored = recording.storedBy(instance);
    List<Value> changed = inspector.accesses.changedBy(instance);
    return !step.detail().contains(".")
        ? ""
        : text.of(stored.isKnown() || changed.isEmpty() ? stored : changed.get(0));
  }
}
