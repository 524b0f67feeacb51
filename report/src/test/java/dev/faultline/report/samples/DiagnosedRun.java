package dev.faultline.report.samples;

import static dev.faultline.report.samples.CartRun.CART;
import static dev.faultline.report.samples.CartRun.TEST;
import static dev.faultline.spectra.Step.Dependence.CRITERION;
import static dev.faultline.spectra.Step.Dependence.DATA;
import static dev.faultline.spectra.Step.Dependence.RETURN;

import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cart's run with verdicts, values, changes, a library, and sources that are not Java. */
public final class DiagnosedRun {
  public static final String SETTINGS = "application.properties";
  public static final String POLLUTED =
      "shop.CartTest#startsEmptyWhateverAnEarlierCustomerLeftInIt20240131";

  private DiagnosedRun() {}

  public static Result result() {
    Result plain = CartRun.result();
    List<Row> rows = new ArrayList<>(plain.rows());
    rows.set(0, real());
    rows.add(polluted());
    Map<String, SourceFile> sources = new HashMap<>(plain.sources());
    Map.of(
            SETTINGS,
            "# Prices\nshop.discount=5\n",
            "shop/Rates.kt",
            "val rate = \"${base} %\"\nfun on(net: Int) = net\n",
            "shop/Rules.groovy",
            "def rule = 'it\\'s' // why\n")
        .forEach(
            (name, text) -> sources.put(name, new SourceFile("src/" + name, text, "src/" + name)));
    Changes changes = new Changes("main", Set.of(at(11)), Set.of(at(13)));
    return plain.withRows(rows).withSources(sources).with(Fact.CHANGES, changes);
  }

  /** The same, where a reversal of line 11 was seen to cure the real failure. */
  public static Result proved() {
    String path = "src/main/java/" + CART;
    Hunk hunk =
        new Hunk(
            Hunk.Kind.EDITED,
            path,
            path,
            new Hunk.Lines(10, 1, List.of("      net += price;")),
            new Hunk.Lines(10, 1, List.of("      net += price * count;")),
            "");
    Proof proof =
        new Proof(
            Proof.Status.PROVED,
            "",
            new Proof.Commit("0123456789", "main"),
            1,
            new Proof.Reversal(List.of(hunk), List.of(), Proof.Commit.NONE, List.of(), List.of()),
            List.of(
                new Difference(Difference.Kind.VALUE, at(21), "total()", "12", "24"),
                new Difference(Difference.Kind.VALUE, at(11), "net", "10", "20")));
    List<Row> rows = new ArrayList<>(result().rows());
    rows.set(0, real().with(Fact.PROOF, proof));
    return result().withRows(rows);
  }

  private static Row real() {
    Location mapper = new Location("com/fasterxml/jackson/databind/ObjectMapper.java", 0);
    List<Step> steps =
        List.of(
            new Step(-1, new Location(TEST, 7), CRITERION, "", "", Observation.NONE),
            new Step(0, at(21), RETURN, "total", "", Observation.NONE)
                .with(new Observation("12", 0, 0, -1)),
            new Step(1, mapper, DATA, "net", "", Observation.NONE),
            new Step(2, at(11), DATA, "net", "", Observation.NONE)
                .with(new Observation("\"<b>10\"", 2, 0, -1)));
    NearMiss key =
        new NearMiss(NearMiss.Kind.DECLARATION, new Location(SETTINGS, 2), "shop.discount", 1);
    return CartRun.failing("shop.CartTest#twoOfAKind", "expected:<24> but was:<12>", steps)
        .with(Fact.NEAR_MISSES, List.of(key))
        .with(Fact.VERDICT, FailureVerdict.of(Kind.REAL, "it fails alone too"));
  }

  private static Row polluted() {
    ElementSet clear = ElementSet.of(7);
    Slice slice = new Slice(clear, clear, ElementSet.EMPTY);
    Location check = new Location(TEST, 11);
    return new Row(
            POLLUTED,
            Outcome.FAILED,
            Status.COMPLETE,
            "",
            0,
            "expected:<0> but was:<1234567890>",
            clear,
            Counts.of(1),
            slice,
            List.of(new Criterion(Criterion.Kind.ASSERTION, check, false, slice)),
            List.of(
                new Step(-1, check, CRITERION, "", "", Observation.NONE),
                new Step(0, at(25), DATA, "net", "", Observation.NONE)),
            Facts.none())
        .with(
            Fact.VERDICT,
            new FailureVerdict(
                Kind.ORDER_DEPENDENT, "it passes alone", "shop.CartTest#adds[1]", at(13)));
  }

  private static Location at(int line) {
    return new Location(CART, line);
  }
}
