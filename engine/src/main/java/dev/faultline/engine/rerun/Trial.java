package dev.faultline.engine.rerun;

import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Row;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Some tests to run once more, and the conditions to run them under. {@link Trials} runs it.
 *
 * @param tests ids of rows, or names of classes
 * @param first ids of the tests that run before them in the same JVM
 * @param agent whether they run under the agent
 * @param inFront directories and jars that come before the project's on the class path
 * @param replaced for entries of the class path and for source roots, what takes their place
 * @param filesChange whether the files on the class path may differ from the last trial's
 * @param mayBeWarm whether a JVM that ran an earlier trial will do
 */
public record Trial(
    List<String> tests,
    List<String> first,
    boolean agent,
    List<Path> inFront,
    Map<Path, Path> replaced,
    boolean filesChange,
    boolean mayBeWarm) {

  public Trial {
    tests = List.copyOf(tests);
    first = List.copyOf(first);
    inFront = List.copyOf(inFront);
    replaced = Map.copyOf(replaced);
  }

  /** These tests and no others, without the agent and in a new JVM. */
  public static Trial of(List<String> tests) {
    return new Trial(tests, List.of(), false, List.of(), Map.of(), false, false);
  }

  /** One test, after those that its verdict showed it to need in order to fail. */
  public static Trial reproducing(Row row) {
    return of(List.of(row.id())).after(row.facts().get(Fact.NEEDS));
  }

  public Trial after(List<String> ids) {
    return new Trial(tests, ids, agent, inFront, replaced, filesChange, mayBeWarm);
  }

  public Trial withAgent() {
    return new Trial(tests, first, true, inFront, replaced, filesChange, mayBeWarm);
  }

  public Trial withInFront(List<Path> entries) {
    return new Trial(tests, first, agent, entries, replaced, filesChange, mayBeWarm);
  }

  public Trial replacing(Map<Path, Path> entries) {
    return new Trial(tests, first, agent, inFront, entries, filesChange, mayBeWarm);
  }

  public Trial onChangedFiles() {
    return new Trial(tests, first, agent, inFront, replaced, true, mayBeWarm);
  }

  /**
   * Allows a JVM that is running already, with the classes loaded afresh. Some of the JDK's state
   * outlives a class loader, so start with a control trial and confirm an answer in a new JVM.
   */
  public Trial warm() {
    return new Trial(tests, first, agent, inFront, replaced, filesChange, true);
  }

  Trial inNewJvm() {
    return new Trial(tests, first, agent, inFront, replaced, filesChange, false);
  }

  boolean changesCode() {
    return filesChange || !inFront.isEmpty() || !replaced.isEmpty();
  }
}
