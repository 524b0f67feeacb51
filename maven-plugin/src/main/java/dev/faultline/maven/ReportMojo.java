package dev.faultline.maven;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.extension.TestSupport;
import dev.faultline.report.html.HtmlReport;
import dev.faultline.report.terminal.RunSummary;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Slices the traces, prints the suspects, and writes the result and its HTML report. */
@Mojo(name = "report", defaultPhase = LifecyclePhase.VERIFY)
public final class ReportMojo extends FaultlineMojo {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  /** Slices only the tests that can change a suspect's score. */
  @Parameter(property = "faultline.focusFailures", defaultValue = "false")
  private boolean focusFailures;

  /** Further methods that check values, as globs on {@code pkg.Class#method}. */
  @Parameter(property = "faultline.assertions")
  private List<String> assertions = List.of();

  /** A Git revision: the lines that changed since then are marked and favoured. */
  @Parameter(property = "faultline.since")
  private String since = "";

  /** Fails the build if a test failed or tests are missing, after everything is written. */
  @Parameter(property = "faultline.failOnRed", defaultValue = "false")
  private boolean failOnRed;

  @Override
  void perform() throws IOException, MojoFailureException {
    if (traceFiles().isEmpty()) {
      getLog()
          .info(
              "Skipping Faultline: "
                  + new MissingTrace(project, session, propertyName).excuse(traceDirectory()));
      return;
    }
    Path out = outputDirectory.toPath();
    Project subject = subject();
    Options options =
        Options.storingIn(out)
            .focusFailures(focusFailures)
            .assertions(assertions)
            .since(since.isEmpty() ? null : since);
    Result result = Faultline.analyze(traceDirectory(), subject, options);
    result.problems().forEach(getLog()::error);
    result.warnings().forEach(getLog()::warn);
    StringWriter summary = new StringWriter();
    Ranker ranker = new Ranker(result);
    RunSummary.print(
        ranker,
        out,
        subject.directory(),
        new Terminal(new PrintWriter(summary), false, Terminal.USUAL_WIDTH));
    summary.toString().lines().forEach(getLog()::info);
    getLog().info("Report: " + HtmlReport.write(ranker, out.resolve(HtmlReport.DIRECTORY)));
    long failed = result.rows().stream().filter(Row::failed).count();
    if (failOnRed && result.isRed()) {
      throw new MojoFailureException(
          failed == 0
              ? result.problems().get(0)
              : failed + (failed == 1 ? " test" : " tests") + " failed. The diagnosis is above.");
    }
  }

  /** The fault may be in any module of the build that this one depends on. */
  private Project subject() {
    List<MavenProject> modules = new ArrayList<>(List.of(project));
    modules.addAll(session.getProjectDependencyGraph().getUpstreamProjects(project, true));
    List<String> classes = new ArrayList<>();
    List<String> testClasses = new ArrayList<>();
    for (MavenProject module : modules) {
      boolean support = TestSupport.is(module, session.getAllProjects());
      (support ? testClasses : classes).add(module.getBuild().getOutputDirectory());
      testClasses.add(module.getBuild().getTestOutputDirectory());
    }
    return new Project(
        Path.of(session.getExecutionRootDirectory()),
        List.of(),
        existing(classes.stream()),
        existing(testClasses.stream()),
        List.of(),
        existing(
            modules.stream()
                .flatMap(
                    module ->
                        Stream.concat(
                            module.getCompileSourceRoots().stream(),
                            module.getTestCompileSourceRoots().stream()))));
  }

  private static List<Path> existing(Stream<String> paths) {
    return paths.map(Path::of).filter(Files::exists).toList();
  }
}
