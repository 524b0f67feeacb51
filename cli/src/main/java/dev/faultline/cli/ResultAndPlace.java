package dev.faultline.cli;

import dev.faultline.spectra.store.ResultFolder;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Parameters;

/**
 * A mixin with {@code [OUT] PLACE}. The parser fills parameters from the left, so an optional first
 * one has to share a list with the second.
 */
final class ResultAndPlace {
  @Parameters(
      index = "0..1",
      arity = "1..2",
      paramLabel = "[OUT] FILE:LINE",
      hideParamSyntax = true,
      description = {
        ResultDirectory.HELP,
        "Then a place such as shapes/Circle.java:10, or Circle.java:10 if that is unique."
      })
  private List<String> words = List.of();

  Path out() {
    return Path.of(words.size() == 1 ? ResultFolder.DEFAULT : words.get(0));
  }

  String place() {
    return words.get(words.size() - 1);
  }
}
