package dev.faultline.slicer.values;

import com.google.common.hash.Hashing;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.LoadedCode;
import gnu.trove.map.hash.TIntIntHashMap;
import java.util.Arrays;

/** Tells whether two runs of a test took the same path through the project's code and its tests. */
public final class PathDigest {
  private PathDigest() {}

  /** A hash of how often each line ran, which is the same with and without slicing. */
  public static long of(Execution execution) {
    LoadedCode loaded = execution.loaded;
    TIntIntHashMap counts = execution.counts.lines(loaded);
    return Arrays.stream(execution.counts.sites())
        .mapToObj(loaded::site)
        .filter(site -> site.method.owner.role != Role.LIBRARY)
        .flatMapToInt(site -> Arrays.stream(site.lines()))
        .distinct()
        .mapToLong(
            id -> {
              Lines.Line line = loaded.code.lines.get(id);
              return Hashing.murmur3_128()
                  .newHasher()
                  .putUnencodedChars(line.file())
                  .putInt(line.number())
                  .putInt(counts.get(id))
                  .hash()
                  .asLong();
            })
        .sum();
  }
}
