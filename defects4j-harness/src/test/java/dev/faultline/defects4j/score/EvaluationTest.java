package dev.faultline.defects4j.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.defects4j.Attempt;
import dev.faultline.defects4j.Attempt.Ending;
import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.BugDirectory;
import dev.faultline.defects4j.Scope;
import dev.faultline.sbfl.RowUnit;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** In a program of ten lines, the one failing test runs lines 1 to 5 and depends on 1 and 2. */
public class EvaluationTest {
  private static final Scoring MEAN = new Scoring(null, Scoring.Ties.MEAN, RowUnit.TEST);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path out;

  @Before
  public void storeFourBugs() throws IOException {
    out = folder.newFolder().toPath();
    store(out, 1, "@@ -1,0 +1,2 @@\n+a();\n+b();\n");
    store(out, 2, "@@ -5 +5 @@\n-a();\n+b();\n");
    directory(out, 3).save(new Attempt(Ending.ERROR, Scope.ALL, 0, "=1+1, \"really\""));
    directory(out, 10);
  }

  @Test
  public void lostFaultsAndFailedBugsKeepTheirRows() throws IOException {
    Evaluation.write(List.of(out), MEAN, out);
    assertThat(Files.readAllLines(out.resolve("ranks.csv")))
        .startsWith("project,bug,spectrum,formula,rank,best,worst,status,expected")
        .hasSize(1 + 4 * Technique.ALL.size())
        .containsSubsequence(
            "Toy,1,slice,ochiai,1.5,1,2,ok,1.00",
            "Toy,1,hit,ochiai,3.0,1,5,ok,2.00",
            "Toy,2,slice,ochiai,,,,not-found,",
            "Toy,2,hit,ochiai,3.0,1,5,ok,3.00",
            "Toy,3,hybrid,ochiai,,,,error,",
            "Toy,10,hybrid,ochiai,,,,not-run,");
    assertThat(Files.readAllLines(out.resolve("bugs.csv")))
        .contains(
            "Toy,1,ok,all,patch,10,1,1,0,0.400,true,true,true,false,true,2.0,",
            "Toy,2,ok,all,patch,10,1,1,0,0.400,true,false,false,true,false,2.0,",
            "Toy,3,error,,,,,,,,,,,,,,\"'=1+1, \"\"really\"\"\"");
  }

  @Test
  public void everyBugGetsItsFeaturesStored() throws IOException {
    Evaluation.write(List.of(out), MEAN, out);

    assertThat(features("Toy-2"))
        .hasSize(6)
        .anyMatch(line -> line.startsWith("all,toy/Toy.java,1,0,false,true,1.0,1.0,0,1.0,"))
        .anyMatch(line -> line.startsWith("all,toy/Toy.java,5,0,true,true,1.0,0.0,-0.79"));
    assertThat(features("Toy-3")).hasSize(2);
  }

  private List<String> features(String bug) throws IOException {
    try (var in =
        new GZIPInputStream(Files.newInputStream(out.resolve("features/" + bug + ".csv.gz")))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    }
  }

  @Test
  public void theSummaryCountsThemAsNotFound() throws IOException {
    assertThat(summary(MEAN))
        .contains("| slice | ochiai | 0 | 1 | 1 | 1 | 1 | 1.5 | - | 0.7875 |")
        .contains("| hit | ochiai | 0 | 2 | 2 | 2 | 2 | 3.0 | - | 0.6500 |")
        .contains("| slice | ochiai | 1 | 2 | 1 | 1.0 | -0.33 |")
        .contains("| fault ran | 2 |", "| fault in a failing slice | 1 |")
        .contains("| status not-run | 1 (Toy-10) |");
  }

  @Test
  public void expectedRanksFavourATieWithSeveralFaultyLines() throws IOException {
    assertThat(summary(new Scoring(null, Scoring.Ties.EXPECTED, RowUnit.TEST)))
        .contains("| slice | ochiai | 1 | 1 | 1 | 1 | 1 | 1.0 |");
  }

  @Test
  public void publishedLabelsReplaceThePatch() throws IOException {
    Path labels = folder.newFolder().toPath();
    Files.writeString(labels.resolve("Toy-2.buggy.lines"), "toy/Toy.java#2#b();\n");
    assertThat(summary(new Scoring(labels, Scoring.Ties.MEAN, RowUnit.TEST)))
        .contains("| scored by published labels | 1 |", "| fault in a failing slice | 2 |");
  }

  @Test
  public void shardsMergeAndAResultBeatsAFailure() throws IOException {
    Path other = folder.newFolder().toPath();
    store(other, 3, "@@ -1 +1 @@\n-a();\n+b();\n");
    directory(other, 1);
    Path merged = folder.getRoot().toPath().resolve("merged");
    Evaluation.write(List.of(out, other), MEAN, merged);
    assertThat(Files.readAllLines(merged.resolve("ranks.csv")))
        .contains("Toy,1,slice,ochiai,1.5,1,2,ok,1.00", "Toy,3,slice,ochiai,1.5,1,2,ok,1.50");
  }

  @Test
  public void aDamagedResultDoesNotStopTheRest() throws IOException {
    Files.writeString(directory(out, 4).path().resolve("attempt.json"), "{\"version\":");
    Files.writeString(
        BugDirectory.in(out, new Bug("Toy", 2)).result().resolve(ResultStore.FILE_NAME), "cut");
    assertThat(summary(MEAN)).contains("| status error | 3 (Toy-2, Toy-3, Toy-4) |");
  }

  @Test
  public void anAttemptOfVersion1Opens() throws IOException {
    BugDirectory directory = directory(out, 7);
    try (var sample = getClass().getResourceAsStream("/attempt-v1.json")) {
      Files.copy(sample, directory.path().resolve("attempt.json"));
    }
    assertThat(directory.attempt())
        .isEqualTo(
            new Attempt(
                Ending.MISMATCH, Scope.RELEVANT, 12.5, "other failures: toy.ToyTest#flaky"));
  }

  @Test
  public void plotsHaveADotForEachBug() throws Exception {
    Evaluation.write(List.of(out), MEAN, out);
    var xml = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    var scatter = xml.parse(out.resolve("plots/slice-against-hit.svg").toFile());
    assertThat(scatter.getElementsByTagName("circle").getLength()).isEqualTo(4);
    assertThat(
            xml.parse(out.resolve("plots/top-n.svg").toFile())
                .getDocumentElement()
                .getTextContent())
        .contains("hybrid", "slice", "hit");
  }

  @Test
  public void anotherDirectoryIsRefused() {
    assertThatThrownBy(() -> Evaluation.write(List.of(folder.getRoot().toPath()), MEAN, out))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("holds no experiment");
  }

  private String summary(Scoring scoring) throws IOException {
    return Evaluation.write(List.of(out), scoring, out).replaceAll(" +", " ");
  }

  private static BugDirectory directory(Path experiment, int id) throws IOException {
    BugDirectory directory = BugDirectory.in(experiment, new Bug("Toy", id));
    directory.reset();
    return directory;
  }

  private static void store(Path experiment, int id, String hunk) throws IOException {
    Method method = new Method("toy.Toy", "run", "()V");
    List<Element> elements =
        IntStream.rangeClosed(1, 10)
            .mapToObj(line -> new Element(new Location("toy/Toy.java", line), method))
            .toList();
    ElementSet sliced = ElementSet.of(0, 1);
    Row row =
        new Row(
            "toy.ToyTest#fails",
            Outcome.FAILED,
            Status.COMPLETE,
            "",
            0,
            "",
            ElementSet.of(0, 1, 2, 3, 4),
            Counts.UNKNOWN,
            new Slice(sliced, sliced, ElementSet.EMPTY),
            List.of(),
            List.of(),
            Facts.none());
    BugDirectory directory = directory(experiment, id);
    ResultStore.write(
        new Result(
            elements,
            List.of(row),
            ElementSet.EMPTY,
            Map.of(),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none()),
        directory.result());
    Files.writeString(directory.patch(), "+++ b/src/toy/Toy.java\n" + hunk);
    directory.save(new Attempt(Ending.OK, Scope.ALL, 2, ""));
  }
}
