package dev.faultline.engine.proof.difference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.proof.difference.Sequences.Match;
import java.util.List;
import java.util.Random;
import org.junit.Test;

public class SequencesTest {
  @Test
  public void theFirstRoundsOfALoopBelongTogether() {
    assertThat(Sequences.match(letters("ababaz"), letters("abaz")))
        .containsExactly(new Match(0, 0), new Match(1, 1), new Match(2, 2), new Match(5, 3));
  }

  @Test
  public void matchesAreEqualAndInOrderAndLeaveNothingEqualBetweenThem() {
    Random random = new Random(26);
    for (int round = 0; round < 2000; round++) {
      List<Integer> left = random.ints(random.nextInt(12), 0, 6).boxed().toList();
      List<Integer> right = random.ints(random.nextInt(12), 0, 6).boxed().toList();
      Match next = new Match(0, 0);
      for (Match match : Sequences.match(left, right)) {
        assertThat(left.get(match.left())).isEqualTo(right.get(match.right()));
        assertThat(left.subList(next.left(), match.left()))
            .noneMatch(right.subList(next.right(), match.right())::contains);
        next = new Match(match.left() + 1, match.right() + 1);
      }
      assertThat(left.subList(next.left(), left.size()))
          .noneMatch(right.subList(next.right(), right.size())::contains);
    }
  }

  private static List<Integer> letters(String text) {
    return text.chars().boxed().toList();
  }
}
