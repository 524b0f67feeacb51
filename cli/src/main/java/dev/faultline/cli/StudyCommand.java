package dev.faultline.cli;

import dev.faultline.report.studies.StudyPage;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.studies.mutation.MutationStudy;
import dev.faultline.studies.mutation.PitReport;
import dev.faultline.studies.mutation.ProjectStudy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "study",
    description = "Relates each coverage criterion to the mutants that PIT saw killed.",
    footer = "%nRun PIT with -DfullMutationMatrix=true -DoutputFormats=XML.",
    sortOptions = false)
final class StudyCommand implements Callable<Integer> {
  @Parameters(
      arity = "2..*",
      paramLabel = "OUT MUTATIONS_XML",
      description = "A result and PIT's report on the same suite. Repeat both for each project.")
  private List<Path> inputs;

  @Option(
      names = "--suites",
      paramLabel = "N",
      description = "Pseudo suites for each sampling (default: ${DEFAULT-VALUE}).")
  private int suites = 1000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The samples' seed (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Mixin private PageFormatOption format;
  @Mixin private TopOption top;
  @Mixin private HtmlOption html;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    if (inputs.size() % 2 != 0) {
      throw new InputException(
          "each result needs its mutations.xml, and "
              + inputs.get(inputs.size() - 1)
              + " has none.");
    }
    List<ProjectStudy> projects = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i += 2) {
      Result result = ResultStore.read(inputs.get(i)).requireWhole("study");
      PitReport report = PitReport.read(inputs.get(i + 1));
      projects.add(ProjectStudy.of(inputs.get(i).toString(), result, report, suites, seed));
      streams.noteStatuses(result);
    }
    MutationStudy study = MutationStudy.of(projects);
    format.chosen().print(study, StudyPage.of(study), top.forPeople(), streams);
    html.write(inputs.get(0), () -> StudyPage.of(study), streams);
    return ExitCode.OK;
  }
}
