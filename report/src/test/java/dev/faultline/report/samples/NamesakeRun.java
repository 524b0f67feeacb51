package dev.faultline.report.samples;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import java.util.List;
import java.util.Map;

/** Two modules with a class of one name, on different lines. Only the south's test fails. */
public final class NamesakeRun {
  public static final String NORTH = Location.inFolder("north", "p/View.java");
  public static final String SOUTH = Location.inFolder("south", "p/View.java");

  private NamesakeRun() {}

  public static Result result() {
    Method twice = new Method("p.View", "twice", "(I)I");
    List<Element> elements =
        List.of(
            new Element(new Location(NORTH, 1), twice),
            new Element(new Location(NORTH, 2), twice),
            new Element(new Location(SOUTH, 3), twice),
            new Element(new Location(SOUTH, 4), twice));
    String code = "calls++;\nreturn 2 * x;\n";
    return new Result(
        elements,
        List.of(row("p.NorthTest#t", Outcome.PASSED, 0), row("p.SouthTest#t", Outcome.FAILED, 2)),
        ElementSet.EMPTY,
        Map.of(
            NORTH, new SourceFile("north/p/View.java", code, "north/p/View.java"),
            SOUTH, new SourceFile("south/p/View.java", "\n\n" + code, "south/p/View.java")),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  private static Row row(String id, Outcome outcome, int first) {
    ElementSet returned = ElementSet.of(first + 1);
    Slice slice = new Slice(returned, returned, ElementSet.EMPTY);
    return CartRun.passing(id, Status.COMPLETE, ElementSet.of(first, first + 1), slice, List.of())
        .withOutcome(outcome, "");
  }
}
