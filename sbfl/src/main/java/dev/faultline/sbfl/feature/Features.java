package dev.faultline.sbfl.feature;

import java.util.List;

/** The table of features. A new one needs its line here, and a weight to have a say. */
public final class Features {
  public static final List<Feature> ALL =
      List.of(
          new InFailedCheck(),
          new HeldChecks(),
          new ChainDistance(),
          new ExceptionFrames(),
          new ExceptionWording(),
          new OneLineMethod(),
          new LineSize(),
          new NamedByTest(),
          new SharedWords(),
          new UnexplainedFailures(),
          new NearlyHit(),
          new OnlyDeclares(),
          new IsAnnotation(),
          new RecentlyChanged(),
          new BesideDeletion(),
          new LeftState());

  private Features() {}
}
