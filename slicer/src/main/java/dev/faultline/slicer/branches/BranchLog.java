package dev.faultline.slicer.branches;

import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.replay.LoadedCode;
import dev.faultline.slicer.replay.LoadedMethod;
import dev.faultline.slicer.replay.ResolvedSite;
import dev.faultline.slicer.replay.SiteCounts;
import gnu.trove.list.array.TIntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Numbers the methods and edges that run, across JVMs. A method's edges follow its own number.
 * Thread-safe.
 */
public final class BranchLog {
  /** A method by name, since another agent may have changed its bytes, and with them its edges. */
  private record Key(String owner, String signature, int edges) {}

  private record Known(int number, EdgeCounts edges) {}

  private final Map<Key, Integer> numbers = new HashMap<>();
  private final Map<LoadedMethod, Known> loadedMethods = new ConcurrentHashMap<>();
  private final Function<LoadedMethod, Known> meeting = this::meet;
  private int size;

  /** The numbers of the production methods and edges that these counts show to have run. */
  public int[] reached(LoadedCode loaded, SiteCounts counts) {
    TIntArrayList reached = new TIntArrayList();
    int[] sites = counts.sites();
    Arrays.sort(sites);
    int done = 0;
    for (int id : sites) {
      if (id >= done) {
        ResolvedSite site = loaded.site(id);
        done = site.loadedMethod.firstSite + site.loadedMethod.traced.sites.size();
        if (site.method.owner.role == Role.PRODUCTION) {
          Known known = loadedMethods.computeIfAbsent(site.loadedMethod, meeting);
          reached.add(known.number());
          known.edges().forEachTaken(counts, edge -> reached.add(known.number() + 1 + edge));
        }
      }
    }
    return reached.toArray();
  }

  /** The method's number; -1 if it never ran. */
  public synchronized int numberOf(MethodCode method) {
    int edges = Decisions.firstEdges(method)[method.size()];
    return numbers.getOrDefault(new Key(method.owner.name, method.signature, edges), -1);
  }

  /** Above every number. */
  public synchronized int size() {
    return size;
  }

  private Known meet(LoadedMethod loadedMethod) {
    EdgeCounts edges = new EdgeCounts(loadedMethod);
    MethodCode method = loadedMethod.method();
    return new Known(number(new Key(method.owner.name, method.signature, edges.edges())), edges);
  }

  private synchronized int number(Key key) {
    Integer known = numbers.putIfAbsent(key, size);
    if (known != null) {
      return known;
    }
    int number = size;
    size += 1 + key.edges();
    return number;
  }
}
