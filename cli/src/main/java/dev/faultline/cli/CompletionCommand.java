package dev.faultline.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "completion",
    description = "Prints the completion script for bash and zsh.",
    footer = "%nTo switch it on: source <(faultline completion)")
final class CompletionCommand implements Runnable {
  @Mixin private Streams streams;

  @Override
  public void run() {
    streams.out().print(AutoComplete.bash("faultline", Main.withEveryCommand()));
  }
}
