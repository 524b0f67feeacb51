package dev.faultline.engine.proof.search;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The hunks that may be reverted. Each list has the likeliest first.
 *
 * @param quick those of production code that are tried without a build
 * @param slow those that need the build tool
 * @param ofTests those of test code and its data
 * @param likely those that the failing run came near
 * @param explaining those on which the failed check depends, and that do more than follow a rename
 */
public record Candidates<H>(
    List<H> quick, List<H> slow, List<H> ofTests, Set<H> likely, Set<H> explaining) {
  public List<H> production() {
    return Stream.concat(quick.stream(), slow.stream()).toList();
  }

  public List<H> all() {
    return Stream.concat(production().stream(), ofTests.stream()).toList();
  }
}
