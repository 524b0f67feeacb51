package dev.faultline.engine.build;

import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs a build command so that the test JVMs it starts get the agent. No build file changes. */
public final class BuildRun {
  private final List<String> command;
  private final Path directory;
  private final BuildTool tool;

  /** Whether the command is Faultline's choice, and not the user's. */
  private final boolean chosen;

  private final Modules modules;
  private final Map<String, String> moreSettings;
  private boolean announced;

  /** With no command, uses the build tool of the project in the directory. */
  public BuildRun(Path directory, List<String> command, Modules modules) {
    this(
        directory,
        command.isEmpty() ? BuildTool.commandFor(directory, BuildTool::testArguments) : command,
        command.isEmpty(),
        modules,
        Map.of());
  }

  BuildRun(
      Path directory,
      List<String> command,
      boolean chosen,
      Modules modules,
      Map<String, String> moreSettings) {
    this.tool = BuildTool.of(command);
    this.command = modules.addTo(command, tool, chosen);
    this.modules = modules;
    this.chosen = chosen;
    this.moreSettings = moreSettings;
    this.directory = directory;
  }

  public boolean selectsTests() {
    return tool != BuildTool.OTHER;
  }

  /**
   * Runs the build to its end.
   *
   * @param onLayout called once, as soon as the build has told what it will tell of its layout
   */
  public BuildReport run(
      TestJvm jvm, TestFilter filter, Workspace workspace, Consumer<Layout> onLayout)
      throws IOException {
    List<String> arguments = new ArrayList<>(jvm.arguments());
    arguments.add("-Dfaultline.parent=" + workspace.lockFile());
    if (jvm.timeout() != null) {
      arguments.add("-Dfaultline.timeout=" + jvm.timeout().toMillis());
    }
    Path layout = workspace.newPath("layout");
    ProcessBuilder build =
        new ProcessBuilder(new ArrayList<>(command)).directory(directory.toFile());
    if (tool == BuildTool.OTHER) {
      throughEnvironment(build, jvm, arguments, filter);
      announced = true;
      onLayout.accept(Layout.UNKNOWN);
    } else {
      Path settings = settings(jvm, arguments, filter, layout, workspace);
      build.command().add("-Dfaultline.build=" + settings);
      build.command().addAll(tool.pluginFlags(workspace));
    }
    if (tool == BuildTool.MAVEN && jvm.isForBriefRun()) {
      // Maven's own JVM is as soon done, and the optimizing compiler is over a third of its CPU.
      build
          .environment()
          .merge(
              "MAVEN_OPTS",
              String.join(" ", TestJvm.BRIEF_FLAGS),
              (theirs, ours) -> ours + " " + theirs);
    }
    Runnable poll =
        () -> {
          if (!announced && Files.exists(layout)) {
            announced = true;
            onLayout.accept(Layout.read(layout));
          }
        };
    int status = workspace.children().run(build, poll);
    poll.run();
    BuildReport report = new BuildReport(tool, status, workspace.children().log());
    List<String> installed = tool.withoutWrapper(build.command());
    if (chosen && !announced && !report.toolStarted() && !installed.isEmpty()) {
      // A wrapper downloads its tool, which fails on a machine that is offline.
      workspace.children().log().clear();
      status = workspace.children().run(build.command(installed), poll);
      poll.run();
      report = new BuildReport(tool, status, workspace.children().log());
      report.note(
          "The project's wrapper did not start, so the installed " + installed.get(0) + " ran.");
    }
    return report;
  }

  /** What the Maven extension, the Gradle script and the agent read. A list has a line an item. */
  private Path settings(
      TestJvm jvm, List<String> flags, TestFilter filter, Path layout, Workspace workspace)
      throws IOException {
    Properties settings = new Properties();
    settings.setProperty("layout", layout.toString());
    settings.setProperty("gatesLeftOut", Gates.sign(workspace).toString());
    settings.putAll(modules.settings());
    settings.putAll(moreSettings);
    settings.setProperty("includes", wholeMethods(filter.includes()));
    // Leaving out an invocation's method would lose the others.
    for (String exclude : filter.excludes()) {
      if (!exclude.equals(wholeMethod(exclude))) {
        throw new InputException(
            "a build tool cannot leave out the single invocation "
                + exclude
                + ". Name its method.");
      }
    }
    settings.setProperty("excludes", wholeMethods(filter.excludes()));
    List<String> arguments = new ArrayList<>(flags);
    if (!filter.isAll()) {
      settings.setProperty("runner", workspace.embedded("faultline-runner.jar").toString());
      arguments.add(
          "-Dfaultline.select="
              + workspace.write("select.properties", settings).toUri().toASCIIString());
      if (!jvm.hasAgent()) {
        arguments.add("-javaagent:" + workspace.embedded("faultline-agent.jar") + "=select");
      }
    }
    // The build's own flags go between the two: they overrule the first, and the user's them.
    settings.setProperty(
        "defaultJvmArgs",
        jvm.hasAgent() && arguments.remove(TestJvm.STACK_FLAG) ? TestJvm.STACK_FLAG : "");
    settings.setProperty("jvmArgs", String.join("\n", arguments));
    if (jvm.javaHome() != null) {
      settings.setProperty("java", jvm.java().toString());
    }
    if (jvm.workdir() != null) {
      settings.setProperty("workdir", jvm.workdir().toAbsolutePath().toString());
    }
    return workspace.write("build.properties", settings);
  }

  private static String wholeMethods(List<String> patterns) {
    return patterns.stream()
        .map(BuildRun::wholeMethod)
        .distinct()
        .collect(Collectors.joining("\n"));
  }

  /** A scenario, unlike an invocation, is known before it runs. */
  private static String wholeMethod(String pattern) {
    return TestIds.withoutFeature(pattern).equals(pattern)
        ? TestIds.withoutInvocation(pattern)
        : pattern;
  }

  private static void throughEnvironment(
      ProcessBuilder build, TestJvm jvm, List<String> arguments, TestFilter filter) {
    if (!filter.isAll()) {
      throw new InputException(
          "--tests and --exclude-tests cannot reach into "
              + build.command().get(0)
              + ". Choose the tests in the command itself.");
    }
    Map<String, String> environment = build.environment();
    String flags = arguments.stream().map(BuildRun::quote).collect(Collectors.joining(" "));
    addTo("JAVA_TOOL_OPTIONS", flags, environment);
    // The launcher sizes the main thread's stack before it reads that variable.
    addTo("JDK_JAVA_OPTIONS", TestJvm.STACK_FLAG, environment);
    if (jvm.javaHome() != null) {
      environment.put("JAVA_HOME", jvm.javaHome().toAbsolutePath().toString());
      String bin = String.valueOf(jvm.java().getParent());
      environment.merge(
          Children.pathKey(environment), bin, (theirs, ours) -> ours + File.pathSeparator + theirs);
      if (build.command().get(0).equals("java")) {
        build.command().set(0, jvm.java().toString());
      }
    }
    if (jvm.workdir() != null) {
      build.directory(jvm.workdir().toFile());
    }
  }

  /** The agent takes the flags out again for the processes that tests start. */
  private static void addTo(String variable, String flags, Map<String, String> environment) {
    environment.merge(variable, flags, (theirs, ours) -> ours + " " + theirs);
    environment.put("FAULTLINE_ADDED_TO_" + variable, flags);
  }

  private static String quote(String argument) {
    return argument.matches("[^\\s'\"]*")
        ? argument
        : '"' + argument.replace("\"", "\"'\"'\"") + '"';
  }
}
