package dev.faultline.studies.evolution;

import static dev.faultline.studies.Results.marked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.Results;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.Test;

public class CoverageDiffTest {
  private static final String AREA =
      "double area() {\nint square = radius * radius;+\nreturn PI * square;+\n}\n";
  private static final String SCALE =
      "void scale(int factor) {\nradius *= factor;\nnotifyListeners();\nredraw();\n}\n";

  private static CoverageDiff diff(Result before, Result after) {
    return CoverageDiff.between(before, after, Spectrum.HIT);
  }

  @Test
  public void breaksAChangeDown() {
    CoverageDiff diff =
        diff(
            marked("A.java", "keep;+\ngone;+\nunused;\ngain;\nlose;+"),
            marked("A.java", "// new\nchecked;*\nran;+\nmissed;\n   keep;+\ngain;+\nlose;"));
    assertThat(diff.patch()).isEqualTo(new Ratio(2, 3));
    assertThat(diff.checkedPatch()).isEqualTo(new Ratio(1, 3));
    assertThat(diff.deleted()).isEqualTo(new Ratio(1, 2));
    assertThat(diff.existing()).isEqualTo(new CoverageDiff.Existing(3, 1, 1));
    assertThat(diff.lines()).isEqualTo(new CoverageDiff.Lines(at(4), at(3), at(6), at(7)));
    assertThat(diff.occluded()).isFalse();
  }

  @Test
  public void pointsOutWhatASteadyTotalHides() {
    CoverageDiff diff = diff(marked("A.java", "a;+\nb;"), marked("A.java", "\uFEFFa;\r\nb;+\r\n"));
    assertThat(diff.occluded()).isTrue();
    assertThat(diff.patch().percent()).isNull();
  }

  @Test
  public void followsAMethodWithinAFileAndIntoAnother() {
    Result before = marked("A.java", AREA + SCALE, "B.java", "b;");
    assertThat(diff(before, marked("A.java", SCALE + AREA, "B.java", "b;")).patch())
        .isEqualTo(Ratio.EMPTY);
    assertThat(diff(before, marked("A.java", SCALE, "B.java", "b;\n" + AREA)).patch())
        .isEqualTo(Ratio.EMPTY);
  }

  @Test
  public void aCommonplaceLineInAnotherFileIsNew() {
    String line = "throw new IllegalArgumentException();\n";
    CoverageDiff diff =
        diff(
            marked("A.java", "a;\n" + line, "B.java", "b;"),
            marked("A.java", "a;", "B.java", "b;\n" + line));
    assertThat(diff.patch()).isEqualTo(new Ratio(0, 1));
  }

  @Test
  public void followsARenamedFile() {
    CoverageDiff diff =
        diff(
            marked("p/A.java", "class A {\n" + AREA + "x;+"),
            marked("q/B.java", "class B {\n" + AREA + "y;\nx;"));
    assertThat(diff.renames()).isEqualTo(Map.of("p/A.java", "q/B.java"));
    assertThat(diff.patch()).isEqualTo(new Ratio(0, 1));
    assertThat(diff.lines().lost()).containsExactly(new Location("q/B.java", 7));
  }

  @Test
  public void withoutSourcesOnlyLinesThatStayedCanBeCompared() {
    Result before = Results.lines(2).test("T#t", "10").build();
    assertThat(diff(before, Results.lines(2).test("T#t", "11").build()).existing().gained())
        .isOne();
    assertThatThrownBy(() -> diff(before, Results.lines(3).test("T#t", "100").build()))
        .hasMessageContaining("holds no sources");
  }

  @Test
  public void refusesUnrelatedProjects() {
    assertThatThrownBy(() -> diff(marked("A.java", AREA), marked("B.java", SCALE)))
        .hasMessageContaining("no file and no line in common");
  }

  @Property(tries = 300, seed = "3")
  void thePartsAddUpToTheChangeInTheTotals(
      @ForAll @Size(max = 30) List<@IntRange(max = 47) Integer> before,
      @ForAll @Size(max = 30) List<@IntRange(max = 47) Integer> after) {
    CoverageDiff diff =
        diff(
            version(before, "B.java"), version(after, after.size() % 2 == 0 ? "B.java" : "C.java"));
    assertThat(diff.after().covered() - diff.before().covered())
        .isEqualTo(
            diff.patch().covered()
                - diff.deleted().covered()
                + diff.existing().gained()
                - diff.existing().lost());
    assertThat(diff.after().total()).isEqualTo(diff.existing().total() + diff.patch().total());
    assertThat(diff.before().total()).isEqualTo(diff.existing().total() + diff.deleted().total());
  }

  /** Few different lines, so that moves and look-alikes are common. */
  private static Result version(List<Integer> lines, String second) {
    StringBuilder[] files = {new StringBuilder("first;\n"), new StringBuilder()};
    for (int line : lines) {
      files[line % 2]
          .append("aLongStatement")
          .append(line / 8)
          .append(List.of("", ";", ";+", ";*").get(line / 2 % 4))
          .append('\n');
    }
    return marked("A.java", files[0].toString(), second, files[1].toString());
  }

  private static List<Location> at(int line) {
    return List.of(new Location("A.java", line));
  }
}
