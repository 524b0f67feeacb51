package dev.faultline.sbfl.inference;

import static dev.faultline.spectra.recording.Operation.Kind.ASSIGN;
import static dev.faultline.spectra.recording.Operation.Kind.BRANCH;
import static dev.faultline.spectra.recording.Operation.Kind.CALL;
import static dev.faultline.spectra.recording.Operation.Kind.COMPUTE;
import static dev.faultline.spectra.recording.Operation.Kind.COPY;
import static dev.faultline.spectra.recording.Operation.Kind.LIBRARY_CALL;
import static dev.faultline.spectra.recording.Operation.Kind.PARAMETER;
import static dev.faultline.spectra.recording.Operation.Kind.RETURN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Operation;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;

public class InferenceTest {
  private static final int CHECK = 99;

  private final Drawing run = new Drawing();

  @Test
  public void theLineThatMadeAValueGetsMoreThanThoseThatHandItOn() {
    int input = run.add(1, COPY, 2);
    int call = run.add(2, CALL, 4);
    run.enter(call);
    int parameter = run.add(0, PARAMETER, 2, input);
    int made = run.add(3, COMPUTE, 4, parameter);
    int returned = run.add(4, RETURN, 4, made);
    run.leave();
    run.link(call, returned, Edge.Kind.RETURN);
    run.add(CHECK, LIBRARY_CALL, 0, run.add(5, ASSIGN, 4, call));

    assertThat(List.of(blame(2), blame(4), blame(5))).allMatch(less -> less > 0 && less < blame(3));
    assertThat(blame(1)).isPositive();
    assertThat(blame(0)).isZero();
  }

  @Test
  public void aValueAmongManyGetsLessThanOneThatCountsAlone() {
    int[] many = IntStream.range(1, 6).map(line -> run.add(line, COPY, line)).toArray();
    int sum = run.add(6, COMPUTE, 15, many);
    run.add(CHECK, LIBRARY_CALL, 0, sum, run.add(7, COPY, 1));

    assertThat(blame(7)).isGreaterThan(5 * blame(1));
  }

  @Test
  public void aBranchGetsMoreForChoosingAConstantThanForLettingAValuePass() {
    int chooses = run.add(1, BRANCH, 0);
    int constant = run.add(2, ASSIGN, 1);
    run.link(constant, chooses, Edge.Kind.CONTROL);
    int value = run.add(3, COPY, 5);
    int lets = run.add(4, BRANCH, 0);
    int copy = run.add(5, ASSIGN, 5, value);
    run.link(copy, lets, Edge.Kind.CONTROL);
    run.add(CHECK, LIBRARY_CALL, 0, constant, copy);

    assertThat(blame(1)).isGreaterThan(2 * blame(4));
  }

  @Test
  public void aStatementsTemporaryValuesDoNotFeedItsBranch() {
    int branch = run.add(1, BRANCH, 0);
    int temporary = run.add(2, COPY, 5, run.add(3, COPY, 5));
    run.link(temporary, branch, Edge.Kind.CONTROL);
    run.add(CHECK, LIBRARY_CALL, 0, temporary);

    assertThat(blame(1)).isZero();
  }

  @Test
  public void onlyTheSliceIsBlamedAndNoInstanceBeyondTheWholeFailure() {
    Operation.Kind[] kinds = Operation.Kind.values();
    Edge.Kind[] ways = {Edge.Kind.LOCAL, Edge.Kind.HEAP, Edge.Kind.CONTROL};
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      Drawing drawing = new Drawing();
      for (int line = 0; line < 30; line++) {
        drawing.add(line, kinds[1 + random.nextInt(kinds.length - 1)], random.nextInt(3));
        for (int edges = line == 0 ? 0 : random.nextInt(4); edges > 0; edges--) {
          drawing.link(line, random.nextInt(line), ways[random.nextInt(ways.length)]);
        }
      }
      BitSet slice = drawing.recording().slice();

      assertThat(Inference.blame(drawing.recording()))
          .containsKey(Drawing.at(29))
          .allSatisfy(
              (line, blame) -> {
                assertThat(slice.get(line.line())).isTrue();
                assertThat(blame).isStrictlyBetween(0.0, Role.CHANGES.risk + 1e-6);
              });
    }
  }

  private double blame(int line) {
    return Inference.blame(run.recording()).getOrDefault(Drawing.at(line), 0.0);
  }
}
