package dev.faultline.slicer.framework;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Crossing;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.Annotations;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.replay.CallSite;
import dev.faultline.slicer.replay.Events;
import dev.faultline.spectra.Step.Dependence;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;

/**
 * A field of a loaded entity depends on the writes to that field in any entity, since a mapper
 * saves changes whenever it likes. A query also depends on the fields that it names.
 */
final class Entities implements Boundary {
  private static final String MAPPER = "jakarta/persistence/EntityManager";

  /** The methods of a repository or an entity manager whose answer no field but the id decides. */
  private static final Pattern BY_ID =
      Pattern.compile(
          "(find|get|getReference|exists|findAll|delete|deleteAll)ById|find|getReference|findAll|count|getOne");

  private final PassState pass;
  private final Labels labels;
  private final Application application;
  private final int entities;

  Entities(PassState pass, Application application) {
    this.pass = pass;
    this.labels = pass.labels;
    this.application = application;
    this.entities = pass.execution.hidden.find(FrameworkState.ENTITIES);
  }

  private void read(Field field, int label) {
    if (label != 0) {
      pass.live.addField(
          entities, field.id(), field.id(), Boundaries.across(pass, MAPPER, field.name(), label));
    }
  }

  /** Where untraced code made an entity, the fields that are still live were loaded. */
  @Override
  public int outcome(Frame frame, int usual) {
    MethodCode method = frame.method().code;
    int object = frame.outcome();
    if (method.isConstructor()
        && object > 0
        && !frame.threw()
        && Boundaries.below(frame, pass) != Crossing.COPIES) {
      for (Field field : pass.execution.loaded.code.instanceFields(method.owner)) {
        if (application.isPersistent(field)) {
          read(
              field,
              labels.union(pass.live.weakUpdate(object, field.id()), pass.live.allFields(object)));
        }
      }
    }
    return usual;
  }

  @Override
  public int written(Instance write, Field field, int readers) {
    if (!application.isPersistent(field)) {
      return readers;
    }
    int stored = pass.live.weakUpdate(entities, field.id());
    Crossing below = Boundaries.below(write.frame, pass);
    if (below == Crossing.QUERIES || below == Crossing.SAVES) {
      // The mapper loads through setters or a constructor.
      read(field, readers);
      return readers;
    }
    return labels.union(readers, stored);
  }

  @Override
  public void callStart(Instance call, @Nullable Model model, int label) {
    Crossing crossing = model == null ? Crossing.NONE : model.crossing;
    if (crossing == Crossing.SAVES) {
      readCollections(call);
    }
    boolean database = crossing == Crossing.QUERIES || crossing == Crossing.SAVES;
    if (label == 0) {
      return;
    }
    if (call.threw() && (database || failedToCommit(call))) {
      application.persistentFields().forEach(field -> read(field, call.visit(label)));
    } else if (crossing == Crossing.QUERIES) {
      query(call, call.visit(label));
    }
  }

  /** The proxy threw, although the method behind it had returned. */
  private boolean failedToCommit(Instance call) {
    int receiver = call.operand(0);
    Events events = pass.execution.events;
    return receiver > 0
        && pass.heap.kind(receiver) == ObjectKind.PROXY
        && !events.threw(call.event() - 1);
  }

  /**
   * A collection that is saved comes back as another, so its contents count for whoever loads it.
   */
  private void readCollections(Instance save) {
    int label = 0;
    for (Field field : application.persistentFields()) {
      label = labels.union(label, pass.live.weakUpdate(entities, field.id()));
    }
    Heap heap = pass.heap;
    for (int i = 1; label != 0 && i < save.site().call().arity; i++) {
      int entity = save.operand(i);
      for (int link = entity > 0 ? heap.firstLink(entity) : 0;
          link != 0;
          link = heap.nextLink(link)) {
        if (heap.hasState(heap.target(link))) {
          pass.reachability.read(heap.target(link), save.visit(label), false);
        }
      }
    }
  }

  private void query(Instance call, int label) {
    CallSite site = call.site().call();
    if (BY_ID.matcher(site.name).matches() && !site.descriptor.contains("/springframework/data/")) {
      return;
    }
    String text = textOf(site);
    int potential = labels.potential(label, Dependence.WRONG_PLACE, "");
    for (Field field : application.persistentFields()) {
      read(
          field,
          text.isEmpty() || text.contains(PropertyNames.of(field.name())) ? label : potential);
    }
  }

  /**
   * The name and the query of a repository's method that returns entities or a number; else empty.
   */
  private String textOf(CallSite site) {
    ClassCode owner = pass.execution.loaded.code.inProject(site.owner);
    MethodCode method = owner == null ? null : owner.method(site.signature);
    if (method == null) {
      return "";
    }
    String types = method.node.signature == null ? site.descriptor : method.node.signature;
    String result = types.substring(types.indexOf(')') + 1);
    List<AnnotationNode> annotations = method.node.visibleAnnotations;
    String query =
        annotations == null
            ? ""
            : annotations.stream().flatMap(Annotations::texts).collect(Collectors.joining(" "));
    boolean understood =
        (result.length() == 1 || application.namesEntity(result))
            && (!query.isEmpty() || site.name.contains("By"));
    return understood ? PropertyNames.of(" " + site.name + " " + query) : "";
  }
}
