package dev.faultline.report.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeNoException;

import dev.faultline.report.samples.CartRun;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Structure;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What the tests of the formats share. */
final class Exports {
  /** Markup of every format at once. */
  static final String MARKUP = "<b>&amp;|`[x](y) @me {0} \"\\N\" \\| *z*";

  private Exports() {}

  static Export export(ExportFormat format, Evidence evidence) {
    return new Export(format, RankingOptions.DEFAULT.with(evidence), 20, "1.2.3");
  }

  static String text(ExportFormat format, Result result) {
    return text(format, format.defaultEvidence(), result);
  }

  static String text(ExportFormat format, Evidence evidence, Result result) {
    StringWriter out = new StringWriter();
    try {
      export(format, evidence).write(result, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  /** The cart, with one side of line 10 taken and line 18's decision never reached. */
  static Result withBranches() {
    Result cart = CartRun.result();
    Element first = cart.elements().get(0);
    Element second = cart.elements().get(4);
    List<Branch> branches =
        List.of(side(first, 0), side(first, 1), side(second, 0), side(second, 1));
    Map<String, ElementSet> taken = Map.of(cart.rows().get(0).id(), ElementSet.of(0));
    return cart.with(
        new Structure(
            ElementSet.EMPTY, null, new Goals<>(branches, taken, ElementSet.EMPTY), null));
  }

  /** A run whose test name, message, path and source all hold markup and an escape code. */
  static Result hostile() {
    String text = MARKUP + "\033[31m";
    return CartRun.with(
        Map.of(
            CartRun.CART,
            new SourceFile(
                "my src&\001\uFFFF/" + CartRun.CART,
                (text + "\r\n").repeat(25),
                "my src&\001\uFFFF/" + CartRun.CART)),
        CartRun.failing("=T#t[" + text + ",=1+1]", text + ",@SUM(A1)"));
  }

  /** Runs a format's real reader, or skips the test if it is not installed. */
  static String run(Path directory, String... command) throws IOException, InterruptedException {
    Process process = null;
    try {
      process =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .start();
    } catch (IOException absent) {
      assumeNoException(command[0] + " is not installed", absent);
    }
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  private static Branch side(Element line, int side) {
    return new Branch(line.location(), line.method(), 0, side);
  }
}
