package dev.faultline.sbfl.feature;

import java.util.List;

/** The table of features. A new one needs its line here, and a weight to have a say. */
public final class Features {
  public static final List<Feature> ALL =
      List.of(
          new InFailedCheck(),
          new HeldChecks(),
          new ChainDistance(),
          new InferredBlame(),
          new SpecialCase(),
          new ExceptionWording(),
          new MethodOnStack(),
          new LineSize(),
          SharedWords.IN_LINE,
          SharedWords.IN_METHOD,
          SharedWords.IN_FILE,
          new Nesting(),
          new UnexplainedFailures(),
          new NearlyHit(),
          new UselessStore(),
          new OnlyDeclares(),
          new IsAnnotation(),
          new ToolWritten(),
          new RecentlyChanged(),
          new BesideDeletion(),
          new LeftState());

  private Features() {}
}
