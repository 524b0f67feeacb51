package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.analysis.RecordedTests;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.recording.Access;
import dev.faultline.spectra.recording.Inspector;
import dev.faultline.spectra.recording.Value;
import dev.faultline.spectra.store.RecordingFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.Test;

/**
 * A recording agrees with the JDK's debugger on generated programs: a line has as many executions
 * as a breakpoint there has hits, and each has the same variables, and reads the same static
 * fields.
 */
public class DebuggerIT {
  private static final int PROGRAMS = 2 * RecordedTests.LIMIT;
  private static final int FIRST_SEED = Integer.getInteger("faultline.seed", 0);
  private static final Path ROOT =
      Path.of("target/debugged-programs", "" + FIRST_SEED).toAbsolutePath();

  @Test
  public void everyVariableHasTheValueThatTheDebuggerSees() throws Exception {
    Path main = Files.createDirectories(ROOT.resolve("main"));
    StringBuilder tests = new StringBuilder("public class AllTest {\n");
    StringBuilder all = new StringBuilder("public static void main(String[] none) {\n");
    for (int n = 0; n < PROGRAMS; n++) {
      Files.writeString(main.resolve("P" + n + ".java"), Generator.source("P" + n, FIRST_SEED + n));
      if (n % 2 == 1) {
        tests.append(
            "@org.junit.Test public void p%d() { org.junit.Assert.assertEquals(0.5, P%d.run() + P%d.run(), 0); }\n"
                .formatted(n / 2, n - 1, n));
      }
      all.append("P" + n + ".run();\n");
    }
    Files.writeString(
        Files.createDirectories(ROOT.resolve("test")).resolve("AllTest.java"),
        tests.toString() + all + "}}\n");
    Program program = Program.compile("debugged", Compiler.javac(17), List.of(ROOT));
    Rows rows = program.run(options -> options.values(true));
    Map<Location, List<Debugger.Stop>> stops =
        Debugger.run(
            List.of(program.classes(), program.directory().resolve("test")), "AllTest", "P*");

    int compared = 0;
    for (int n = 0; n < PROGRAMS; n++) {
      Inspector inspector =
          new Inspector(RecordingFile.open(rows.of("AllTest#p" + n / 2).recording()));
      for (Map.Entry<Location, List<Debugger.Stop>> line : stops.entrySet()) {
        if (line.getKey().file().equals("P" + n + ".java")) {
          compared += compare(inspector, line.getKey(), line.getValue());
        }
      }
    }
    assertThat(compared).isGreaterThan(1000);
  }

  private static int compare(Inspector inspector, Location line, List<Debugger.Stop> stops) {
    int[] executions = inspector.executionsOf(line);
    assertThat(executions).as("executions of %s", line).hasSameSizeAs(stops);
    for (int i = 0; i < executions.length; i++) {
      Map<String, String> variables = new TreeMap<>();
      inspector
          .variables(executions[i])
          .forEach(
              each ->
                  variables.put(each.name(), each.value().toString().replaceFirst("\\(.*", "")));
      variables.remove("this");
      assertThat(variables)
          .as("variables in execution %d of %s", i, line)
          .isEqualTo(stops.get(i).variables());
      for (Access read : inspector.accesses.read(executions[i])) {
        String seen =
            stops
                .get(i)
                .variables()
                .getOrDefault(read.name(), stops.get(i).statics().get(read.name()));
        if (seen != null && read.value().kind() == Value.Kind.INTEGER) {
          assertThat(read.value())
              .as("%s in execution %d of %s", read.name(), i, line)
              .hasToString(seen);
        }
      }
    }
    return executions.length;
  }
}
