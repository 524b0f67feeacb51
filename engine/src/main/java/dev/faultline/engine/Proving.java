package dev.faultline.engine;

import dev.faultline.engine.build.BuildRun;
import dev.faultline.engine.build.Modules;
import dev.faultline.engine.launch.Launcher;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.engine.proof.Proofs;
import dev.faultline.engine.proof.scratch.Setting;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Decides whether a run proves which change is guilty, and against which revisions. */
record Proving(Project project, Options options, Optional<Revision> since, TestJvm jvm) {
  /** {@code keep} stores the result before the search starts. */
  Result add(
      Result result, Launcher launcher, Tracing tracing, Workspace run, Consumer<Result> keep)
      throws IOException {
    if (!options.rerun
        || run.children().isCancelled()
        || result.rows().stream().noneMatch(Row::failed)) {
      return result;
    }
    List<Revision> revisions =
        since.isEmpty() && options.failed
            ? Revision.recent(project.directory())
            : since.stream().toList();
    if (revisions.isEmpty()) {
      return result;
    }
    keep.accept(result);
    options.report(Progress.Stage.PROVING, 0, 0);
    Optional<TestJvm> build = hasBuildTool() ? Optional.of(jvm) : Optional.empty();
    Function<Path, Tracing> tracingIn =
        copy -> options.tracing(Project.in(copy), /* deleteTraces= */ true);
    return Proofs.add(
        new Setting(result, launcher.forks(), tracing, tracingIn, build, run), revisions);
  }

  private boolean hasBuildTool() {
    try {
      return !project.isCompiled()
          && new BuildRun(project.directory(), List.of(), Modules.ALL).selectsTests();
    } catch (InputException noBuildFile) {
      return false;
    }
  }
}
