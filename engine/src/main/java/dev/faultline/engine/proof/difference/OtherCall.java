package dev.faultline.engine.proof.difference;

import dev.faultline.engine.proof.difference.Alignment.Pair;
import dev.faultline.engine.proof.difference.Run.Visit;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds a method that only one version of a hunk called, for where no value shows the change. */
final class OtherCall {
  private OtherCall() {}

  static Optional<Difference> in(Run failing, Run passing, Pair twins) {
    Location place = failing.inspector.location(twins.failing().first());
    return onlyBy(failing, twins.failing(), passing, twins.passing())
        .map(call -> new Difference(Difference.Kind.BRANCH, place, "", "called " + call, "did not"))
        .or(
            () ->
                onlyBy(passing, twins.passing(), failing, twins.failing())
                    .map(
                        call ->
                            new Difference(
                                Difference.Kind.BRANCH, place, "", "did not call " + call, "did")));
  }

  private static Optional<String> onlyBy(Run run, Visit visit, Run other, Visit twin) {
    Set<String> both =
        other.calleesOf(twin.executions()).stream().map(other::nameOf).collect(Collectors.toSet());
    List<Integer> callees = run.calleesOf(visit.executions());
    return callees.stream()
        .filter(frame -> !both.contains(run.nameOf(frame)))
        .map(frame -> run.inspector.recording.method(frame).method())
        // The source shows no call of a class initializer, a lambda's body or an accessor.
        .filter(method -> !method.name().equals("<clinit>") && !method.name().contains("$"))
        .findFirst()
        .map(OtherCall::words);
  }

  private static String words(Method method) {
    String type = method.className().substring(method.className().lastIndexOf('.') + 1);
    return (method.name().equals("<init>") ? "new " + type : type + "." + method.name()) + "()";
  }
}
