package dev.faultline.runner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How far the earlier JVMs of a run came. */
public final class History {
  /** The step to go on with. */
  int step;

  /** How often each id has ended in that step. */
  final Map<String, Integer> ended = new HashMap<>();

  /** The ids in that step that took their JVM with them. */
  final Set<String> died = new HashSet<>();

  /** The ids that ended last before the JVM did. */
  final Set<String> latest = new HashSet<>();

  /** Whether a test died twice, which means that the framework cannot leave it out. */
  boolean stuck;

  private final List<String> running = new ArrayList<>();
  private final Map<Integer, List<String>> idsByStep = new HashMap<>();
  private String className = "";

  public History(List<Event> events) {
    for (Event event : events) {
      switch (event.kind) {
        case STEP:
          enter(Integer.parseInt(event.subject));
          break;
        case CLASS:
          className = event.subject;
          break;
        case STARTED:
          running.add(event.subject);
          break;
        case DIED:
          stuck |= !died.add(event.subject);
          end(event.subject);
          break;
        case PASSED:
        case FAILED:
        case SKIPPED:
          latest.clear();
          end(event.subject);
          break;
        default:
          break;
      }
    }
  }

  private void enter(int next) {
    if (next != step) {
      step = next;
      ended.clear();
      died.clear();
      latest.clear();
      stuck = false;
    }
  }

  private void end(String id) {
    running.remove(id);
    ended.put(id, ended.getOrDefault(id, 0) + 1);
    latest.add(id);
    if (!idsByStep.containsKey(step)) {
      idsByStep.put(step, new ArrayList<>());
    }
    idsOf(step).add(id);
  }

  List<String> idsOf(int index) {
    return idsByStep.getOrDefault(index, new ArrayList<>());
  }

  /** Who is to blame if the JVM ended here: the running tests, or else the class. */
  public List<String> suspects() {
    List<String> suspects = new ArrayList<>(running);
    if (suspects.isEmpty()) {
      suspects.add(TestIds.of(className, TestIds.CLASS_LEVEL));
    }
    return suspects;
  }
}
