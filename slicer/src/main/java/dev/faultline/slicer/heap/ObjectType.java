package dev.faultline.slicer.heap;

import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.library.ObjectKinds;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.MethodCode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The run-time class of some objects. */
public final class ObjectType {
  private static final Pattern CALLBACK =
      Pattern.compile(
          "java\\.util\\.function\\..*|java\\..*(Runnable|Callable|\\.Writer|\\.OutputStream)"
              + "|(javax?|org\\.xml)\\..*(Listener|Observer|Subscriber|Handler|Visitor)"
              + "|org\\..*mock.*Answer\\d?");

  private static final List<String> FILES =
      List.of("java.io.File", "java.nio.file.Path", "java.net.URL");

  /** The type of the holder of static fields, and of hidden state. */
  public static final ObjectType HIDDEN = new ObjectType(List.of(), List.of("hidden state"));

  public final ObjectKind kind;
  public final int location;

  /** Whether it has a position of its own, beside the state that it shares. */
  public final boolean iterates;

  public final boolean namesFile;
  public final boolean streams;

  /** Whether its text shows the default time zone, wherever it is printed. */
  public final boolean showsZone;

  /** The nearest untraced class, its superclasses, and all interfaces. */
  public final List<String> untraced;

  /** Its class, if that is traced and is a function, listener or sink to the JDK. */
  public final @Nullable ClassCode callback;

  /** By signature, the models of its untraced methods that have been called. */
  public final Map<String, Model> models = new ConcurrentHashMap<>();

  /** Its class and superclasses, as far as they are traced. */
  public final List<ClassCode> traced;

  public ObjectType(List<ClassCode> traced, List<String> untraced) {
    this.traced = traced;
    this.untraced = untraced;
    ObjectKind ofBase = ObjectKinds.of(untraced);
    // A subclass of a hash map may evict entries or find keys in its own way.
    this.kind = ofBase == ObjectKind.HASH_MAP && !traced.isEmpty() ? ObjectKind.COLLECTION : ofBase;
    this.iterates =
        untraced.contains("java.util.Iterator") || untraced.contains("java.util.Enumeration");
    this.streams = untraced.contains("java.util.stream.BaseStream");
    this.showsZone = untraced.contains("java.util.Date");
    this.namesFile = FILES.stream().anyMatch(untraced::contains);
    boolean functional =
        !traced.isEmpty() && untraced.stream().anyMatch(CALLBACK.asMatchPredicate());
    this.callback = functional ? traced.get(0) : null;
    this.location = Locations.of(kind, untraced.get(0));
  }

  /** Its class, then all its supertypes. */
  public List<String> internalNames() {
    return Stream.concat(
            traced.stream().map(each -> each.name),
            untraced.stream().map(name -> name.replace('.', '/')))
        .toList();
  }

  /** Whether traced code should have run for a call of this method. */
  public boolean hasTracedCodeFor(String signature) {
    for (ClassCode each : traced) {
      MethodCode method = each.method(signature);
      if (method != null) {
        return method.hasCode();
      }
    }
    return false;
  }
}
