package dev.faultline.engine.proof.scratch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.build.Modules;
import dev.faultline.engine.launch.BuildLauncher;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.engine.rerun.Answer;
import dev.faultline.engine.rerun.Trial;
import dev.faultline.engine.rerun.Trials;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Trials in which the project's build tool compiles a scratch copy of its own, and tests it. */
final class BuildTrials implements AutoCloseable {
  /** The answers, or else why there are none. */
  record Built(Map<String, Answer> answers, List<CompileError> errors) {
    static Built failed() {
      return new Built(Map.of(), List.of(new CompileError("", 0, "")));
    }
  }

  private static final Modules NEEDED = new Modules(List.of(), false, /* onlyNeeded= */ true);

  private final Setting setting;
  private final Tree tree;
  private final Fork fork;
  private final Scratch scratch;
  private final Pattern error;

  /** The version that was built last; null until the work tree is copied. */
  private @Nullable Version last;

  BuildTrials(Setting setting, Tree tree, Fork fork) throws IOException {
    this.setting = setting;
    this.tree = tree;
    this.fork = fork;
    scratch = new Scratch(tree);
    error =
        Pattern.compile(
            Pattern.quote(scratch.root().toString())
                + "[/\\\\](.+?\\.(?:java|kt|groovy|scala)):[ \\[(]*(\\d{1,9})(.*(?:\\R.*symbol:.*)?)");
  }

  /** The user's own command is never run here, since it may install or publish what it builds. */
  Built run(Version version, Trial trial, Trials trials, Duration timeout) throws IOException {
    List<Path> outputs = Forks.built(fork.layout());
    if (last == null) {
      // A build tool's caches name the user's own files, and it might delete those as outdated.
      scratch.copyTree(outputs, tree.leftOutOfBuilds());
    }
    last = version;
    scratch.reset();
    for (Map.Entry<String, Optional<String>> file : version.files().entrySet()) {
      scratch.change(scratch.root().resolve(file.getKey()), file.getValue());
    }
    // Maven leaves the classes and resources of deleted files behind.
    outputs.stream()
        .map(scratch::map)
        .filter(output -> Scratch.real(output).startsWith(scratch.root()))
        .forEach(Workspace::deleteTree);
    TestJvm given = setting.build().orElseThrow();
    Path workdir = given.workdir();
    TestJvm jvm =
        new TestJvm(
            given.javaHome(),
            given.arguments(),
            workdir == null ? null : scratch.map(workdir),
            timeout);
    Path project = scratch.map(setting.tracing().project());
    try {
      return new Built(
          trials.run(
              trial,
              (filter, workspace) ->
                  new BuildLauncher(project, List.of(), NEEDED, Layout.UNKNOWN, jvm, workspace)
                      .runUntraced(filter)),
          List.of());
    } catch (InputException failed) {
      List<CompileError> errors =
          error
              .matcher(String.valueOf(failed.getMessage()))
              .results()
              .map(
                  at ->
                      new CompileError(
                          at.group(1).replace('\\', '/'),
                          Integer.parseInt(at.group(2)),
                          at.group(3)))
              .toList();
      return errors.isEmpty() ? Built.failed() : new Built(Map.of(), errors);
    }
  }

  /** Whether the copy has the classes of this version now. */
  boolean holds(Version version) {
    return version.equals(last);
  }

  Path map(Path path) {
    return scratch.map(path);
  }

  /** The JVM of the tests, on what the last build left. */
  Fork fork(Duration timeout) throws IOException {
    return Forks.into(scratch, tree.root(), fork, timeout);
  }

  @Override
  public void close() throws IOException {
    scratch.close();
  }
}
