package dev.faultline.defects4j.learn;

import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.Scope;
import java.util.List;
import java.util.Map;

/**
 * How one bug ranks.
 *
 * @param experiment the name of its directory
 * @param learned under the model that has not seen its project
 * @param untrained under weights that were set by reasoning
 * @param ablation as {@code learned}, with each ingredient left out before training
 * @param claims those of the model that has not seen its project
 */
record LeftOut(
    String experiment,
    Bug bug,
    Scope scope,
    FaultRank learned,
    FaultRank untrained,
    FaultRank hit,
    FaultRank slice,
    Map<String, FaultRank> ablation,
    List<Claim> claims) {}
