package dev.faultline.cli;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.report.export.Json;
import dev.faultline.report.inspect.Answer;
import dev.faultline.report.inspect.AnswerText;
import dev.faultline.report.inspect.Inspection;
import dev.faultline.report.inspect.Question;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "inspect",
    description = {
      "Shows what a recorded test did at a line, in a method, to a field or in one execution.",
      "PLACE is FILE:LINE, a stack frame, Class#method, Class#field or an id such as @41.",
      "@41.name follows a value back to where it was made, and call@41 lists each line of that call."
    },
    sortOptions = false)
final class InspectCommand implements Callable<Integer> {
  private static final int FOR_PEOPLE = 10;
  private static final int FOR_PROGRAMS = 200;

  @Mixin private ResultAndPlace asked;

  @Option(
      names = "--test",
      paramLabel = "ID",
      description =
          "The test to ask (default: a failing one). One that is not recorded runs again.")
  private @Nullable String test;

  @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
  private WhyCommand.WhyFormat format = WhyCommand.WhyFormat.TEXT;

  @Option(
      names = "--top",
      paramLabel = "N",
      description =
          "How many executions or calls to list (default: "
              + FOR_PEOPLE
              + "; "
              + FOR_PROGRAMS
              + " in JSON).")
  private @Nullable Integer top;

  @Option(names = "--skip", paramLabel = "N", description = "How many to pass over first.")
  private int skip;

  @Option(
      names = "--where",
      paramLabel = "NAME=VALUE",
      description = "List only those with this value, or with this text in a name or a value.")
  private String where = "";

  @Option(names = "--record", description = "Run the test again if its recording has no values.")
  private boolean record;

  @Option(
      names = "--jvm-arg",
      paramLabel = "ARG",
      description = "For a test that runs again: a flag that the run had and did not store.")
  private List<String> jvmArgs = new ArrayList<>();

  @Option(
      names = "--no-masks",
      description = "For a test that runs again: store values as they are.")
  private boolean noMasks;

  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    Options options = Options.storingIn(asked.out()).jvmArgs(jvmArgs).masks(!noMasks);
    Inspection inspection =
        new Inspection(
            ResultStore.read(asked.out(), Inspection.NEEDS),
            row -> {
              streams.note("running " + row.id() + " again, to record it.");
              return Faultline.record(row.id(), options);
            },
            record);
    boolean json = format == WhyCommand.WhyFormat.JSON;
    int limit = top != null ? TopOption.checked(top) : json ? FOR_PROGRAMS : FOR_PEOPLE;
    Answer answer = inspection.answer(new Question(asked.place(), test, where, skip, limit));
    if (json) {
      Json.record(streams.out(), answer);
    } else {
      new AnswerText(
              new SourceLines(inspection.result(), asked.out(), Path.of("")), streams.screen())
          .print(answer);
    }
    return ExitCode.OK;
  }
}
