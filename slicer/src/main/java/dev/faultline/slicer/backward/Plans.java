package dev.faultline.slicer.backward;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.replay.Program;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The plans of one JVM's methods, made when a pass first meets them. Thread-safe. */
public final class Plans {
  private final Program program;
  private final SideEffects sideEffects;
  private volatile @Nullable Plan[] plans = new Plan[0];

  public Plans(Program program, SideEffects sideEffects) {
    this.program = program;
    this.sideEffects = sideEffects;
  }

  /** The plan of the method with this ENTER site. */
  Plan of(int site) {
    @Nullable Plan[] known = plans;
    Plan plan = site < known.length ? known[site] : null;
    return plan != null ? plan : store(new Plan(program.point(site).routine, program, sideEffects));
  }

  private synchronized Plan store(Plan plan) {
    if (plan.firstSite >= plans.length) {
      plans = Arrays.copyOf(plans, program.siteBound());
    }
    plans[plan.firstSite] = plan;
    return plan;
  }
}
