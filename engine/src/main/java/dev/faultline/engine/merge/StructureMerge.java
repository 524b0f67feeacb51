package dev.faultline.engine.merge;

import dev.faultline.spectra.DefUse;
import dev.faultline.spectra.DefUsePair;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins methods, branches and def-use pairs. A part that one shard did not measure is unknown. */
final class StructureMerge {
  private StructureMerge() {}

  static Structure of(List<Shard> shards) {
    ElementSet generated = ElementSet.EMPTY;
    for (Shard shard : shards) {
      generated = generated.union(shard.lines().apply(shard.result().structure().generated()));
    }
    return new Structure(
        generated,
        goals(shards, Structure::methods),
        goals(shards, Structure::branches),
        defUse(shards));
  }

  private static <T> @Nullable Goals<T> goals(
      List<Shard> shards, Function<Structure, @Nullable Goals<T>> part) {
    List<Goals<T>> parts = new ArrayList<>();
    for (Shard shard : shards) {
      Goals<T> own = part.apply(shard.result().structure());
      if (own == null) {
        return null;
      }
      parts.add(own);
    }
    List<T> all = parts.stream().flatMap(own -> own.all().stream()).distinct().toList();
    Map<String, ElementSet> byTest = new HashMap<>();
    ElementSet outside = ElementSet.EMPTY;
    for (int i = 0; i < shards.size(); i++) {
      Goals<T> own = parts.get(i);
      Renumbering goals = new Renumbering(own.all(), all);
      outside = outside.union(goals.apply(own.outside()));
      for (Map.Entry<String, String> id : shards.get(i).ids().entrySet()) {
        ElementSet reached = own.byTest().get(id.getKey());
        if (reached != null) {
          byTest.put(id.getValue(), goals.apply(reached));
        }
      }
    }
    return new Goals<>(all, byTest, outside);
  }

  private static @Nullable DefUse defUse(List<Shard> shards) {
    Goals<DefUsePair> pairs =
        goals(shards, own -> own.defUse() == null ? null : own.defUse().pairs());
    if (pairs == null) {
      return null;
    }
    ElementSet defined = ElementSet.EMPTY;
    ElementSet used = ElementSet.EMPTY;
    for (Shard shard : shards) {
      DefUse own = Objects.requireNonNull(shard.result().structure().defUse());
      Renumbering renumbering = new Renumbering(own.pairs().all(), pairs.all());
      defined = defined.union(renumbering.apply(own.defined()));
      used = used.union(renumbering.apply(own.used()));
    }
    return new DefUse(pairs, defined, used);
  }
}
