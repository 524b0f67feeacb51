package dev.faultline.cli;

import picocli.CommandLine.Command;

/** {@code faultline defects4j}: the parent of its subcommands. */
@Command(
    name = "defects4j",
    description = "Measure fault localization on the bugs of Defects4J.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      Defects4jRunCommand.class,
      Defects4jScoreCommand.class,
      Defects4jTrainCommand.class
    })
final class Defects4jCommand {}
