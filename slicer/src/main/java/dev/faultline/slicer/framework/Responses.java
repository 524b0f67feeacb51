package dev.faultline.slicer.framework;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.ir.StackEffect;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Crossing;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.slicer.result.Gap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A handler's result reaches a check through the framework, property by property: the accessors
 * that render it count only for the checks that read those properties.
 */
final class Responses implements Boundary {
  private final PassState pass;
  private final Labels labels;
  private final Application application;

  /** The events that were last searched for a handler, which serve the callbacks among them too. */
  private int searchedFrom;

  private int searchedTo;
  private boolean handlerFound;

  Responses(PassState pass, Application application) {
    this.application = application;
    this.pass = pass;
    this.labels = pass.labels;
  }

  @Override
  public void callStart(Instance call, @Nullable Model model, int label) {
    if (model == null || label == 0) {
      return;
    }
    if (model.crossing == Crossing.REQUEST && labels.fails(label) && ranNothing(call)) {
      pass.gaps.put(Gap.ROUTE, "");
    } else if (model.crossing == Crossing.RENDERS) {
      render(call, label);
    } else if (model.crossing == Crossing.SELECTS) {
      select(
          hasFurtherPaths(call) ? List.of() : PropertyNames.along(firstText(call)),
          call.visit(label));
    } else if (model.crossing == Crossing.EXPECTS && !hasInlineMatcher(call)) {
      pass.readHidden(FrameworkState.BODY, call.visit(label));
    }
  }

  /**
   * Reads the properties on a path. A name that no accessor gave may belong to a field, to a map's
   * key or to a renamed property, so it stands for the whole body.
   */
  private void select(List<String> names, int label) {
    String last =
        names.isEmpty()
            ? FrameworkState.BODY
            : FrameworkState.property(names.get(names.size() - 1));
    boolean known =
        names.stream()
            .allMatch(name -> pass.execution.hidden.find(FrameworkState.onPath(name)) != 0);
    pass.readHidden(known ? last : FrameworkState.BODY, label);
    pass.readHidden(FrameworkState.ANY_PROPERTY, label);
    names.forEach(name -> pass.readHidden(FrameworkState.onPath(name), label));
  }

  /** Whether a request ran no traced code, and no handler ran in the test at any other time. */
  private boolean ranNothing(Instance request) {
    if (!application.hasHandlers || pass.execution.hidden.find(FrameworkState.HANDLED) != 0) {
      return false;
    }

    Events events = pass.execution.events;
    for (int event = request.event() - 1; event >= 0; event--) {
      if (events.kind(event) == Events.CALL && events.record(event) == request.record()) {
        break;
      }
      if (events.kind(event) == Events.ENTER) {
        return false;
      }
    }
    return true;
  }

  /** Whether further pairs of a path and a matcher follow the first, as REST Assured allows. */
  private boolean hasFurtherPaths(Instance call) {
    int last = call.operand(call.site().call().arity - 1);
    return last > 0 && pass.heap.kind(last) == ObjectKind.ARRAY && pass.heap.firstLink(last) != 0;
  }

  /** The constant that is a call's first argument; empty if that is computed. */
  private static String firstText(Instance call) {
    MethodCode method = call.frame.method().code;
    int at = call.statement().instruction;
    Type[] arguments = Type.getArgumentTypes(call.site().call().descriptor);
    // Walks back until the operand stack is down to the first argument.
    int above = Arrays.stream(arguments).skip(1).mapToInt(Type::getSize).sum();
    for (int i = at - 1; arguments.length > 0 && i >= 0 && above >= 0; i--) {
      AbstractInsnNode each = method.instruction(i);
      if (above == 0) {
        return each instanceof LdcInsnNode load && load.cst instanceof String text ? text : "";
      }
      above -= StackEffect.growth(each);
    }
    return "";
  }

  /** Within a request, what a response holds decides its body, and not its status. */
  private void render(Instance call, int label) {
    Frame handler = call.frame;
    while (handler.relation().isCalledByName() && handler.caller != null) {
      handler = handler.caller;
    }
    int body = label;
    if (Boundaries.below(handler, pass) == Crossing.REQUEST) {
      body =
          labels.union(pass.hidden(FrameworkState.BODY), pass.hidden(FrameworkState.ANY_PROPERTY));
    }
    call.frame.registers.add(call.statement().arguments, call.visit(labels.data(body, "response")));
  }

  private boolean hasInlineMatcher(Instance call) {
    return call.frame.method().code.instruction(call.statement().instruction - 1)
            instanceof MethodInsnNode made
        && !pass.execution.loaded.isTraced(made.owner);
  }

  @Override
  public int outcome(Frame frame, int usual) {
    boolean server = isOnServerThread(frame);
    if (!server && Boundaries.below(frame, pass) != Crossing.REQUEST) {
      return usual;
    }
    MethodCode method = frame.method().code;
    int exchange = server ? labels.union(usual, pass.hidden(FrameworkState.EXCHANGE)) : usual;
    // A request that threw depends on all that it rendered.
    boolean threw = frame.caller != null && frame.caller.instance.threw();
    int body = labels.union(pass.hidden(FrameworkState.BODY), threw ? usual : 0);
    if (frame.threw() || !PropertyNames.isAccessor(method) || !followsHandler(frame)) {
      if (body != 0 && frame.outcome() > 0 && FrameworkState.isHandler(method)) {
        pass.reachability.read(frame.outcome(), labels.data(body, "response"), true);
      }
      return labels.union(exchange, FrameworkState.isHandler(method) ? body : 0);
    }
    String name = PropertyNames.of(method.node.name);
    int whole = labels.union(body, pass.hidden(FrameworkState.property(name)));
    if (whole != 0 && frame.outcome() > 0) {
      pass.reachability.read(frame.outcome(), labels.data(whole, name), true);
    }
    String framework =
        frame.caller == null
            ? "org/springframework/web/Server"
            : frame.caller.instance.site().call().owner;
    return Boundaries.across(
        pass,
        framework,
        method.node.name,
        labels.union(whole, pass.hidden(FrameworkState.onPath(name))));
  }

  private boolean isOnServerThread(Frame frame) {
    return frame.relation() == Relation.ROOT && frame.subject() != 0 && !frame.method().test;
  }

  /** Before the handler, an accessor serves binding, validation or security, and so the status. */
  private boolean followsHandler(Frame frame) {
    Events events = pass.execution.events;
    int enter = events.enterOf(frame.exit());
    if (enter > searchedTo && enter <= searchedFrom) {
      return handlerFound;
    }
    // Skips from callback to earlier callback, up to the request's start.
    int event = enter - 1;
    handlerFound = false;
    while (!handlerFound && event >= 0 && events.kind(event) == Events.EXIT) {
      handlerFound =
          FrameworkState.isHandler(pass.execution.loaded.site(events.site(event)).method);
      event = handlerFound ? event : events.enterOf(event) - 1;
    }
    searchedFrom = enter;
    searchedTo = event;
    return handlerFound;
  }

  @Override
  public void enter(Frame frame, int label) {
    if (isOnServerThread(frame)) {
      pass.readHidden(FrameworkState.EXCHANGE, label);
    }
  }
}
