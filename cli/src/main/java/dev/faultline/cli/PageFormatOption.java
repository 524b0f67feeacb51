package dev.faultline.cli;

import picocli.CommandLine.Option;

/** A mixin with {@code --format}, for the commands that print a page. */
final class PageFormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private PageFormat format = PageFormat.TEXT;

  PageFormat chosen() {
    return format;
  }
}
