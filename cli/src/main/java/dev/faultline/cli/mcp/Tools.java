package dev.faultline.cli.mcp;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Carries out a call: it starts or awaits a run, and then asks the stored result. */
final class Tools {
  private final Runs runs;
  private final StoredResult<Questions> stored;

  Tools(Workspace workspace, Runs runs) {
    this.runs = runs;
    stored = new StoredResult<>(workspace.out(), Questions::new);
  }

  /**
   * The answer, as JSON.
   *
   * @throws InputException with the next step to take, if there is no answer
   * @throws InterruptedException if the call was cancelled
   */
  String call(String tool, Arguments arguments, Consumer<String> progress)
      throws IOException, InterruptedException {
    if (tool.equals("run_failed")) {
      return runFailed(arguments, progress);
    }
    try {
      return answerAfterRun(tool, arguments, progress);
    } catch (Questions.Unrecorded missing) {
      runs.record(missing.test, arguments.text("place").orElse(""));
      return answerAfterOwnRun(tool, arguments, progress);
    }
  }

  private String runFailed(Arguments arguments, Consumer<String> progress)
      throws IOException, InterruptedException {
    if (arguments.flag("cancel")) {
      runs.cancel();
      return status("cancelled", "No run is under way. Call run_failed to start one.").toString();
    }
    runs.runFailed(arguments.text("since"));
    return answerAfterOwnRun("diagnose", arguments, progress);
  }

  /** Only the call that asked for a run ends it by being cancelled. */
  private String answerAfterOwnRun(String tool, Arguments arguments, Consumer<String> progress)
      throws IOException, InterruptedException {
    try {
      return answerAfterRun(tool, arguments, progress);
    } catch (InterruptedException cancelled) {
      runs.cancel();
      throw cancelled;
    }
  }

  private String answerAfterRun(String tool, Arguments arguments, Consumer<String> progress)
      throws IOException, InterruptedException {
    Optional<String> running = runs.await(progress);
    if (running.isPresent()) {
      String next = "The run goes on. Call " + tool + ", which waits for it, until it answers.";
      return status("running", next).put("progress", Fitting.text(running.get(), 200)).toString();
    }
    if (runs.foundNoFailure()) {
      if (!tool.equals("diagnose")) {
        throw new InputException("No test failed in the last run. Call run_failed when one does.");
      }
      ObjectNode green = status("green", "No test fails, so there is nothing to diagnose.");
      green.putArray("groups");
      return green.toString();
    }
    Questions questions = stored.get();
    return switch (tool) {
      case "diagnose" -> questions.diagnose(arguments);
      case "why" -> questions.why(arguments);
      case "inspect" -> questions.inspect(arguments);
      default -> throw new IllegalArgumentException(tool);
    };
  }

  private static ObjectNode status(String status, String next) {
    return JsonNodeFactory.instance.objectNode().put("status", status).put("next", next);
  }
}
