package dev.faultline.benchmarks.models;

import java.util.SortedSet;

/**
 * What the checker found on one JDK.
 *
 * @param called the methods with a rule that were called, each counted once for a class of receiver
 * @param ownCases the methods with a rule that tests of the slicer cover instead
 * @param missing influences that are no dependence in the model
 * @param unchecked the methods with a rule that were neither called nor have a case
 */
public record ModelReport(
    int called,
    int influences,
    int ownCases,
    SortedSet<String> missing,
    SortedSet<String> unchecked) {

  public boolean isClean() {
    return missing.isEmpty() && unchecked.isEmpty();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    missing.forEach(each -> text.append("no dependence: ").append(each).append('\n'));
    unchecked.forEach(each -> text.append("not checked: ").append(each).append('\n'));
    return text
        + "%d methods called, %d influences seen, %d without a dependence; %d methods left to cases, %d not checked"
            .formatted(called, influences, missing.size(), ownCases, unchecked.size());
  }
}
