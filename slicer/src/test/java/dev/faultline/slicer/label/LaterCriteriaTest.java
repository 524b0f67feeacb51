package dev.faultline.slicer.label;

import static org.assertj.core.api.Assertions.assertThat;

import gnu.trove.list.array.TIntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class LaterCriteriaTest {
  @Property(seed = "1", tries = 300)
  void aUnionHoldsBothSets(
      @ForAll @Size(max = 6) Set<@IntRange(max = 400) Integer> first,
      @ForAll @Size(max = 6) Set<@IntRange(max = 400) Integer> second) {
    Set<Integer> both = new TreeSet<>(first);
    both.addAll(second);
    LaterCriteria union = of(first).union(of(second));
    List<Integer> bits = new ArrayList<>();
    union.forEach(bits::add);
    assertThat(bits).containsExactlyElementsOf(both);
    assertThat(union).isEqualTo(of(both));
  }

  private static LaterCriteria of(Set<Integer> bits) {
    return LaterCriteria.of(new TIntArrayList(bits.stream().mapToInt(bit -> bit).toArray()));
  }
}
