package dev.faultline.report.export;

import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The branches of one conditional jump or switch.
 *
 * @param block its number among all the decisions on its line, whichever method they are in
 */
record Decision(int line, int block, List<Goal<Branch>> sides) {
  static List<Decision> of(List<Goal<Branch>> branches) {
    Map<Branch, Decision> decisions = new LinkedHashMap<>();
    Map<Location, Integer> blocks = new HashMap<>();
    for (Goal<Branch> goal : branches) {
      Location line = goal.what().location();
      decisions
          .computeIfAbsent(
              new Branch(line, goal.what().method(), goal.what().decision(), 0),
              unseen ->
                  new Decision(
                      line.line(), blocks.merge(line, 1, Integer::sum) - 1, new ArrayList<>()))
          .sides
          .add(goal);
    }
    return List.copyOf(decisions.values());
  }
}
