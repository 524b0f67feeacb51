package dev.faultline.report.studies;

import static dev.faultline.report.studies.Cells.row;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.studies.mutation.Association;
import dev.faultline.studies.mutation.Augmentation;
import dev.faultline.studies.mutation.Matching;
import dev.faultline.studies.mutation.MutationStudy;
import dev.faultline.studies.mutation.ProjectStudy;
import dev.faultline.studies.mutation.Suites;
import dev.faultline.studies.mutation.Survival;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How coverage goes with killed mutants. */
public final class StudyPage {
  private static final String READING =
      "A p-value is in brackets unless it is under 0.001. A dash is undefined, as for constant input.";

  private StudyPage() {}

  public static Page of(MutationStudy study) {
    List<Block> blocks = new ArrayList<>();
    for (ProjectStudy project : study.projects()) {
      String prefix = study.projects().size() > 1 ? project.name() + ": " : "";
      for (Block block : blocks(project)) {
        blocks.add(
            new Block(
                prefix + block.title(),
                block.note(),
                block.columns(),
                block.rows(),
                block.listing()));
      }
    }
    blocks.add(original(study));
    int count = study.projects().size();
    blocks.add(
        associations(
            "Across the original suites",
            (count < 10 ? count + " projects are too few to conclude anything. " : "") + READING,
            study.acrossProjects()));
    return new Page("Mutation study", blocks, StudyPlots.of(study));
  }

  private static List<Block> blocks(ProjectStudy project) {
    List<Block> blocks = new ArrayList<>(matching(project.matching()));
    Survival survival = project.survival();
    if (survival != null) {
      blocks.add(
          Block.table(
              "Surviving mutants",
              "",
              List.of("on lines that are", "survive"),
              Stream.of(
                  row("checked", Cells.share(survival.checked())),
                  row("covered but unchecked", Cells.share(survival.unchecked())),
                  row("not covered", Cells.share(survival.uncovered())))));
    }
    blocks.add(
        associations(
            Numbers.count(project.scatter().killed().size(), "pseudo suite")
                + " of random size, by method",
            "Each measure against the share of mutants killed. " + READING,
            project.pseudoSuites().get(0).associations()));
    blocks.add(samplings(project.pseudoSuites()));
    blocks.add(augmentation(project.augmentation()));
    blocks.add(faultDetection(project));
    return blocks;
  }

  private static List<Block> matching(Matching matching) {
    return List.of(
        Block.table(
            "Tests and mutants",
            "",
            List.of("count", "what"),
            Stream.of(
                    Stream.of(
                        row(matching.tests(), "test methods"),
                        row(matching.mutants(), "mutants in the matrix")),
                    matching.mutantsLeftOut().entrySet().stream()
                        .map(
                            left ->
                                row(
                                    left.getValue(),
                                    "left out, with no killing test named: " + left.getKey())),
                    Stream.of(matching.mutantsOnUnknownLines())
                        .filter(count -> count > 0)
                        .map(count -> row(count, "on lines that the result does not have")))
                .flatMap(Function.identity())),
        Block.list(
            "PIT's tests that match none here",
            "What only they kill counts as not killed.",
            "name",
            matching.unknownToFaultline()),
        Block.list(
            "Tests that PIT never names",
            "They run mutated lines, so PIT seems not to have run them. They are left out.",
            "test",
            matching.unknownToPit()));
  }

  private static Block associations(String title, String note, List<Association> associations) {
    return Block.table(
        title,
        note,
        row(
            "measure",
            "Pearson",
            "Kendall",
            "adj. R²",
            Association.CONTROLS.stream().map(name -> "given " + name)),
        associations.stream()
            .map(
                each ->
                    row(
                        each.measure(),
                        Cells.coefficient(each.pearson()),
                        Cells.coefficient(each.kendall()),
                        Cells.decimal(each.adjustedRSquared(), 4),
                        Association.CONTROLS.stream()
                            .map(each.partial()::get)
                            .map(Cells::coefficient))));
  }

  private static Block samplings(List<ProjectStudy.Pseudo> samples) {
    return Block.table(
        "Pseudo suites by sampling",
        "Pearson / Kendall. The JSON output has the p-values and partial correlations.",
        row("drawn by", "size", samples.get(0).associations().stream().map(Association::measure)),
        samples.stream()
            .map(
                sample ->
                    row(
                        sample.sampling().unit().name().toLowerCase(Locale.ROOT),
                        sample.sampling().percent() == null
                            ? "random"
                            : sample.sampling().percent() + "%",
                        sample.associations().stream()
                            .map(
                                each ->
                                    Cells.decimal(each.pearson().value(), 2)
                                        + " / "
                                        + Cells.decimal(each.kendall().value(), 2)))));
  }

  private static Block augmentation(List<Augmentation> runs) {
    List<Integer> sizes = List.of(10, 25, 50, 100, Integer.MAX_VALUE);
    return Block.table(
        "Coverage-driven augmentation",
        "Mutants killed by a suite that takes random tests only if they add coverage.",
        row(
            "criterion",
            "ends with tests",
            sizes.stream().map(size -> size == Integer.MAX_VALUE ? "at the end" : "after " + size)),
        runs.stream()
            .filter(run -> !run.killed().isEmpty())
            .map(
                run ->
                    row(
                        run.criterion(),
                        Cells.decimal(run.tests(), 1),
                        sizes.stream()
                            .map(size -> run.killed().get(Math.min(size, run.killed().size()) - 1))
                            .map(Cells::percent))));
  }

  private static Block faultDetection(ProjectStudy project) {
    return Block.table(
        "Orders and subsets",
        "A random order has an APFD of "
            + Cells.decimal(project.apfdByChance(), 4)
            + " on average.",
        List.of("spectrum", "strategy", "APFD", "subset", "mutants kept", "by a random subset"),
        project.faultDetection().stream()
            .map(
                each ->
                    row(
                        each.spectrum().name().toLowerCase(Locale.ROOT),
                        each.strategy(),
                        Cells.decimal(each.apfd(), 4),
                        each.subsetTests(),
                        Cells.share(each.kept()),
                        Cells.percent(each.keptByChance()))));
  }

  private static Block original(MutationStudy study) {
    Suites suites = study.originalSuites();
    return Block.table(
        "Original suites",
        "",
        row("project", "killed", suites.coverage().keySet().stream()),
        IntStream.range(0, study.projects().size())
            .mapToObj(
                i ->
                    row(
                        study.projects().get(i).name(),
                        Cells.percent(suites.killed().get(i)),
                        suites.coverage().values().stream()
                            .map(each -> Cells.percent(each.get(i))))));
  }
}
