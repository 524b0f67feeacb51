package dev.faultline.slicer.instance;

import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.library.Model;
import gnu.trove.list.array.TIntArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hidden state that models name, as far as one span has it. A loop may make millions of calls
 * with one model, so its names are looked up once.
 */
public final class ModelledState {
  private static final int[] NONE = {};
  private static final Found NOTHING = new Found(NONE, NONE, NONE);

  private final HiddenState hidden;
  private @Nullable Found[] byModel = new Found[0];

  /** The objects that stand for the lists of these names in {@link Model}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Found(int[] consulted, int[] touched, int[] throwsOn) {}

  ModelledState(HiddenState hidden) {
    this.hidden = hidden;
  }

  public Found of(Model model) {
    return model.namesHiddenState ? find(model) : NOTHING;
  }

  private Found find(Model model) {
    if (model.id >= byModel.length) {
      byModel = Arrays.copyOf(byModel, model.id + 1);
    }
    Found found = byModel[model.id];
    if (found == null) {
      found = new Found(find(model.consulted), find(model.touched), find(model.throwsOn));
      byModel[model.id] = found;
    }
    return found;
  }

  private int[] find(List<String> names) {
    TIntArrayList objects = new TIntArrayList(names.size());
    for (String name : names) {
      if (hidden.find(name) != 0) {
        objects.add(hidden.find(name));
      }
    }
    return objects.toArray();
  }
}
