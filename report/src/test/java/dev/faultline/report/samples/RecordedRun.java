package dev.faultline.report.samples;

import static dev.faultline.report.samples.CartRun.CART;

import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Operation.Kind;
import dev.faultline.spectra.recording.RecordedCall;
import dev.faultline.spectra.recording.RecordedMethod;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.SkippedRegion;
import dev.faultline.spectra.recording.Value;
import dev.faultline.spectra.store.RecordingFile;
import java.util.ArrayList;
import java.util.List;

/**
 * The cart's run, with a recording of its failure. Line 11 adds 10 to {@code net} in each round,
 * line 18 turns away from line 19, and line 21 reads the sum.
 */
public final class RecordedRun {
  private static final List<Operation> OPERATIONS =
      List.of(
          operation(0, 11, Kind.FIELD_READ, "net", -1),
          operation(1, 11, Kind.FIELD_WRITE, "net", -1),
          operation(2, 13, Kind.FIELD_WRITE, "items", -1),
          operation(3, 18, Kind.BRANCH, "", 0),
          operation(4, 21, Kind.FIELD_READ, "net", -1));

  private RecordedRun() {}

  public static Result result(int rounds) {
    Recording.Builder instances = new Recording.Builder(3 * rounds + 2);
    for (int round = 0; round < rounds; round++) {
      instances.add(0, 0, number(10 * round));
      if (round > 0) {
        instances.addEdge(3 * round - 2, Edge.Kind.HEAP);
      }
      instances.add(1, 0, number(10 * round + 10));
      instances.addEdge(3 * round, Edge.Kind.LOCAL);
      instances.add(2, 0, number(round + 1));
    }
    instances.add(3, 0, Value.NONE);
    instances.addOperand(number(2));
    instances.addOperand(number(9));
    instances.add(4, 0, number(10 * rounds));
    instances.addEdge(3 * rounds - 2, Edge.Kind.HEAP);
    Recording.Tables tables =
        new Recording.Tables(
            List.of(new RecordedMethod(new Method("shop.Cart", "add", "(II)V"), false, List.of())),
            OPERATIONS,
            List.of(new RecordedCall(0, -1, 0, "", RecordedCall.Ending.OPEN, Value.NONE)),
            List.of(new SkippedRegion(List.of(new Location(CART, 19)), List.of())),
            List.of(),
            List.of(3 * rounds + 1),
            false);
    List<Row> rows = new ArrayList<>(CartRun.result().rows());
    rows.set(0, rows.get(0).with(Fact.RECORDING, RecordingFile.pack(instances.build(tables), "")));
    return CartRun.result().withRows(rows);
  }

  private static Value number(int value) {
    return Value.of(Value.Kind.INTEGER, value);
  }

  private static Operation operation(int at, int line, Kind kind, String name, int skipped) {
    Location location = new Location(CART, line);
    return new Operation(
        at, location, kind, name, "shop.Cart", -1, Operation.Loop.NONE, false, skipped);
  }
}
