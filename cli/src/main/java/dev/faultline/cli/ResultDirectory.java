package dev.faultline.cli;

import dev.faultline.spectra.store.ResultFolder;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** A mixin with {@code [OUT]}, for a command that reads one result. */
final class ResultDirectory {
  static final String HELP = "The result's directory (default: " + ResultFolder.DEFAULT + ").";

  @Parameters(index = "0", arity = "0..1", paramLabel = "OUT", description = HELP)
  Path out = Path.of(ResultFolder.DEFAULT);
}
