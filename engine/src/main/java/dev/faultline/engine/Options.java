package dev.faultline.engine;

import dev.faultline.engine.analysis.AnalysisOptions;
import dev.faultline.engine.analysis.CodeCache;
import dev.faultline.engine.analysis.RecordedTests;
import dev.faultline.engine.build.Modules;
import dev.faultline.engine.launch.AgentSettings;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.masks.Masks;
import dev.faultline.engine.rerun.ChosenFailures;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.slicer.library.UserModels;
import dev.faultline.spectra.Api;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options of a run or an analysis. Each setter stands for the command's option of its name. */
@Api
public final class Options {

  final Path out;
  List<String> tests = List.of();
  List<String> excludeTests = List.of();
  List<String> modules = List.of();
  boolean alsoMake;
  @Nullable Path javaHome;
  List<String> jvmArgs = List.of();
  @Nullable Path workdir;
  @Nullable Duration timeout;
  int jobs = Runtime.getRuntime().availableProcessors();
  boolean hitOnly;
  List<String> include = List.of();
  List<String> exclude = List.of();
  List<String> assertions = List.of();
  List<String> modelRules = List.of();
  long budget;
  boolean focusFailures;
  boolean defUse = true;
  boolean keepTraces;
  boolean rerun = true;
  boolean verdicts;
  boolean values;
  private boolean masks = true;
  boolean verify;
  boolean gates;
  private @Nullable String since;
  boolean failed;
  private IntConsumer progress = analyzed -> {};
  @Nullable Consumer<Progress> stages;

  private Options(Path out) {
    this.out = out;
  }

  /** The defaults, with the result stored in this directory. */
  public static Options storingIn(Path out) {
    return new Options(out);
  }

  /** Each value is comma-separated globs on {@code pkg.Class#method}, or {@code @FILE}. */
  public Options tests(List<String> values) {
    tests = List.copyOf(values);
    return this;
  }

  public Options excludeTests(List<String> values) {
    excludeTests = List.copyOf(values);
    return this;
  }

  /** The modules to run, as for Maven's {@code -pl}; and whether with {@code -am}. */
  public Options modules(List<String> selectors, boolean withUpstream) {
    modules = List.copyOf(selectors);
    alsoMake = withUpstream;
    return this;
  }

  Modules modulesToBuild() {
    return new Modules(modules, alsoMake, /* onlyNeeded= */ failed);
  }

  public Options javaHome(@Nullable Path directory) {
    javaHome = directory;
    return this;
  }

  public Options jvmArgs(List<String> arguments) {
    jvmArgs = List.copyOf(arguments);
    return this;
  }

  public Options workdir(@Nullable Path directory) {
    workdir = directory;
    return this;
  }

  /** Per test; zero for no limit. The default is ten minutes, and under a build tool none. */
  public Options timeout(@Nullable Duration limit) {
    timeout = limit;
    return this;
  }

  public Options jobs(int threads) {
    if (threads < 1) {
      throw new InputException("--jobs must be at least 1, not " + threads + ".");
    }
    jobs = threads;
    return this;
  }

  public Options hitOnly(boolean on) {
    hitOnly = on;
    return this;
  }

  /** Globs on the binary names of the only classes to trace. */
  public Options include(List<String> globs) {
    include = List.copyOf(globs);
    return this;
  }

  public Options exclude(List<String> globs) {
    exclude = List.copyOf(globs);
    return this;
  }

  /** Reads further models of untraced methods from a file in the format of the built-in tables. */
  public Options models(Path file) {
    try {
      modelRules = UserModels.parse(TextFile.read(file));
    } catch (IOException e) {
      throw new InputException("cannot read " + file + ", which --models names.", e);
    } catch (IllegalArgumentException e) {
      throw new InputException("in " + file + ", " + e.getMessage() + ".", e);
    }
    return this;
  }

  /** Further methods that count as assertions. */
  public Options assertions(List<String> methods) {
    assertions = List.copyOf(methods);
    return this;
  }

  /** The words to record per test. */
  public Options budget(long words) {
    if (words < 1 || words > AgentSettings.MAX_BUDGET) {
      throw new InputException(
          "--budget is a number from 1 to " + AgentSettings.MAX_BUDGET + ", not " + words + ".");
    }
    budget = words;
    return this;
  }

  public Options focusFailures(boolean on) {
    focusFailures = on;
    return this;
  }

  public Options defUse(boolean on) {
    defUse = on;
    return this;
  }

  public Options keepTraces(boolean on) {
    keepTraces = on;
    return this;
  }

  /** Marks the lines that changed since this Git revision, uncommitted edits included. */
  public Options since(@Nullable String revision) {
    since = revision;
    return this;
  }

  /** Resolved before the tests run, so that a wrong revision costs no time. */
  Optional<Revision> revision(Project project) throws IOException {
    return since == null
        ? Optional.empty()
        : Optional.of(Revision.resolve(project.directory(), since));
  }

  /** Off for tests that must not run twice. Then there are no verdicts and no values either. */
  public Options rerun(boolean on) {
    rerun = on;
    return this;
  }

  /** Whether failing tests run again, to tell if they fail for real. Off, unlike the command's. */
  public Options verdicts(boolean on) {
    verdicts = on;
    return this;
  }

  /**
   * Whether failing tests run again, to be recorded with their values. Off, unlike the command's.
   */
  public Options values(boolean on) {
    values = on;
    return this;
  }

  /**
   * Off to store values from outside the repository too, for a result that stays on this machine.
   */
  public Options masks(boolean on) {
    masks = on;
    return this;
  }

  /**
   * Traces only the classes that have a failure, and so gives a partial result. If no test fails it
   * has no rows, and an earlier result that is not red stays.
   */
  public Options failed(boolean on) {
    failed = on;
    return this;
  }

  /**
   * For {@code --fail-on-red}: whether a run that is green so far goes on to the build's other
   * checks, such as style and coverage gates. Those that fail are among the result's problems.
   */
  public Options gates(boolean on) {
    gates = on;
    return this;
  }

  public Options verify(boolean on) {
    verify = on;
    return this;
  }

  /** Hears, on any thread, what the run is doing and how far it has come. */
  public Options stages(Consumer<Progress> listener) {
    stages = listener;
    return this;
  }

  /** Hears, on any thread, how many tests have been analyzed so far. */
  public Options progress(IntConsumer listener) {
    progress = listener;
    return this;
  }

  void report(Progress.Stage stage, int done, int total) {
    if (stage == Progress.Stage.TRACING && done > 0) {
      progress.accept(done);
    }
    if (stages != null) {
      stages.accept(new Progress(stage, done, total));
    }
  }

  AgentSettings agent(List<Path> project) {
    return new AgentSettings(
        hitOnly,
        include,
        exclude,
        new UserModels(assertions, modelRules).types(),
        budget,
        /* keepLast= */ false,
        /* values= */ false,
        project,
        /* favoured= */ List.of(),
        /* brief= */ false);
  }

  boolean recordsValues() {
    return values && rerun && !hitOnly;
  }

  /** Where no run for values follows, the failing tests are recorded from their first traces. */
  private RecordedTests recorded(Project project, String withoutValues) {
    return new RecordedTests(
        result -> ChosenFailures.of(result, row -> true, RecordedTests.LIMIT),
        new Masks(project.directory(), jvmArgs, masks),
        withoutValues,
        /* shared= */ false);
  }

  /** For traces that somebody else made. They stay, and no test can run again. */
  Tracing tracingOfOthers(Project project) {
    return tracing(
        project,
        /* deleteTraces= */ false,
        recorded(project, "its tests were not started by Faultline"));
  }

  Tracing tracing(Project project, boolean deleteTraces) {
    RecordedTests recorded =
        recorded(project, rerun ? "none were asked for" : "no test was to run twice");
    return tracing(
        project, deleteTraces, recordsValues() ? recorded.named(List.of(), "") : recorded);
  }

  private Tracing tracing(Project project, boolean deleteTraces, RecordedTests recorded) {
    return new Tracing(
        out,
        project.directory(),
        agent(
            Stream.of(List.of(project.directory()), project.classes(), project.testClasses())
                .flatMap(List::stream)
                .toList()),
        new AnalysisOptions(
            jobs,
            deleteTraces,
            focusFailures,
            /* fewClasses= */ false,
            /* rowsOnly= */ failed,
            defUse,
            new UserModels(assertions, modelRules),
            recorded,
            new CodeCache()),
        done -> report(Progress.Stage.TRACING, done, 0));
  }
}
