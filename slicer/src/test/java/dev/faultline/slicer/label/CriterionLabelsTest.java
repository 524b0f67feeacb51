package dev.faultline.slicer.label;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Step.Dependence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CriterionLabelsTest {
  /** The model maps each criterion of a label to whether it is in the slice, or only relevant. */
  @Property(seed = "1", tries = 60)
  void labelsBehaveLikeSets(@ForAll @IntRange(min = 1, max = 100) int criteria, @ForAll long seed) {
    CriterionLabels labels = new CriterionLabels();
    Random random = new Random(seed);
    List<Integer> made = new ArrayList<>(List.of(0));
    List<Map<Integer, Boolean>> models = new ArrayList<>(List.of(Map.of()));
    for (int number = 0; number < criteria; number++) {
      made.add(labels.criterion(number, 0, number == 0));
      models.add(Map.of(number, true));
    }
    for (int step = 0; step < 300; step++) {
      int first = random.nextInt(made.size());
      int second = random.nextInt(made.size());
      Map<Integer, Boolean> model = new HashMap<>(models.get(first));
      int label;
      if (random.nextInt(4) == 0) {
        label = labels.potential(made.get(first), Dependence.WRONG_PLACE, "");
        model.replaceAll((number, inSlice) -> false);
      } else {
        label = labels.union(made.get(first), made.get(second));
        models.get(second).forEach((number, in) -> model.merge(number, in, Boolean::logicalOr));
      }
      Map<Integer, Boolean> members = new HashMap<>();
      labels.forEach(label, members::put);
      assertThat(members).isEqualTo(model);
      assertThat(labels.fails(label)).isEqualTo(model.getOrDefault(0, false));
      assertThat(made.indexOf(label)).isEqualTo(models.indexOf(model));
      made.add(label);
      models.add(model);
    }
  }
}
