package dev.faultline.cli;

import picocli.CommandLine.Command;

/** {@code faultline defects4j}: the parent of its two subcommands. */
@Command(
    name = "defects4j",
    description = "Measure fault localization on the bugs of Defects4J.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {Defects4jRunCommand.class, Defects4jScoreCommand.class})
final class Defects4jCommand {}
