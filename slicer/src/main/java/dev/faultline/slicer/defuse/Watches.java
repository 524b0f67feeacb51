package dev.faultline.slicer.defuse;

import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.replay.LoadedCode;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The watch of each site of one JVM, made when the site first runs. */
final class Watches {
  private final LoadedCode loaded;
  private final Accesses accesses;
  private @Nullable Watch[] bySite = new Watch[0];

  Watches(LoadedCode loaded, Ends ends) {
    this.loaded = loaded;
    this.accesses = new Accesses(loaded.code, ends);
  }

  Watch at(int site) {
    Watch watch = site < bySite.length ? bySite[site] : null;
    return watch != null ? watch : make(site);
  }

  /** The end that a callee's access to its own field is, for the line that called it on a field. */
  int seenFrom(Watch call, Watch access) {
    Integer end = call.seenFromHere.get(access);
    if (end == null) {
      Field holder = Objects.requireNonNull(call.field);
      String name = Objects.requireNonNull(access.field).name();
      end = accesses.ends.behind(holder, name, call.line, access.kind == Watch.Kind.FIELD_WRITE).id;
      call.seenFromHere.put(access, end);
    }
    return end;
  }

  private Watch make(int site) {
    if (site >= bySite.length) {
      bySite = Arrays.copyOf(bySite, loaded.siteBound());
    }
    Watch watch = Watch.of(loaded.site(site), accesses);
    bySite[site] = watch;
    return watch;
  }
}
