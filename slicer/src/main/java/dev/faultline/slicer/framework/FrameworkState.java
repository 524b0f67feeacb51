package dev.faultline.slicer.framework;

import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.program.Annotations;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.slicer.replay.ResolvedSite;
import dev.faultline.trace.Site;
import dev.faultline.trace.Verdict;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Declares the hidden state through which values cross frameworks in one span. The first three
 * names are also used by frameworks.txt.
 */
public final class FrameworkState {
  /** What configuration and untraced calls have told the frameworks. */
  static final String CONFIGURATION = "@framework";

  /** The test's requests, and the status, headers and view of their responses. */
  static final String EXCHANGE = "exchange";

  /** The whole of what responses render or copies take. */
  static final String BODY = "body";

  /** Which object was rendered, for those who read any of its properties. */
  static final String ANY_PROPERTY = "rendered object";

  /** Exists if a handler ran. */
  static final String HANDLED = "handled";

  /** What entities have stored, with a cell for each field. */
  static final String ENTITIES = "@entities";

  /** The results of methods that a proxy may answer from a cache. */
  static final String CACHE = "@cache";

  private static final Pattern HANDLER =
      Pattern.compile("Mapping;|/ExceptionHandler;|/ws/rs/(GET|POST|PUT|PATCH|DELETE);");
  private static final Pattern CACHED =
      Pattern.compile("/(Cacheable|CachePut|CacheResult|Caching);");

  private FrameworkState() {}

  /** A property that an accessor gave to a response or a copy, with all that is in it. */
  static String property(String name) {
    return "property " + name;
  }

  /** A property that a path only passes through, so that its contents do not count. */
  static String onPath(String name) {
    return "path " + name;
  }

  static boolean isHandler(MethodCode method) {
    return Annotations.any(method.node.visibleAnnotations, HANDLER);
  }

  static boolean isCached(MethodCode method) {
    return Annotations.any(method.node.visibleAnnotations, CACHED);
  }

  /** To be called right after the forward pass, before the span is linked to the others. */
  public static void declare(Execution execution, Application application) {
    for (int enter : execution.outermostFrames()) {
      TestInputs.declare(execution, application, enter);
    }
    if (!application.usesFrameworks) {
      return;
    }
    HiddenState hidden = execution.hidden;
    Stream.of(CONFIGURATION, EXCHANGE, BODY, ANY_PROPERTY, CACHE).forEach(hidden::declare);
    int entities = hidden.declare(ENTITIES);
    Events events = execution.events;
    for (int event = 0; event < events.size(); event++) {
      if (events.kind(event) == Events.SEGMENT) {
        ResolvedSite site = execution.loaded.site(events.site(event));
        if (site.probe.kind == Site.Kind.FIELD_WRITE && application.isPersistent(site.field())) {
          execution.heap.noteWrite(entities, site.field().id());
        }
      } else if (events.kind(event) == Events.ENTER) {
        entered(
            execution, execution.loaded.site(events.site(event)).method, events.relation(event));
      }
    }
  }

  private static void entered(Execution execution, MethodCode method, Relation relation) {
    HiddenState hidden = execution.hidden;
    if (isHandler(method)) {
      hidden.declare(HANDLED);
    }
    if (isCached(method)) {
      hidden.write(CACHE);
    }
    if (relation == Relation.ROOT && execution.span.verdict == Verdict.OUTSIDE) {
      hidden.write(CONFIGURATION);
    }
    if (!relation.isCalledByName() && PropertyNames.isAccessor(method)) {
      hidden.declare(property(PropertyNames.of(method.node.name)));
      hidden.declare(onPath(PropertyNames.of(method.node.name)));
    }
  }
}
