package dev.faultline.engine.proof;

import dev.faultline.engine.proof.search.Unproved;
import dev.faultline.engine.rerun.Answer;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** How the tests of a trial ended, by id. There are none if its code did not compile. */
record Answers(Map<String, Answer> byId) {
  static final Answer NOT_COMPILED = new Answer(Answer.Kind.NOT_RUN, "it does not compile", false);

  static Answers ofPassed(Row test) {
    return new Answers(Map.of(test.id(), new Answer(Answer.Kind.PASSED, "", /* warm= */ false)));
  }

  Answer of(Row test) {
    return byId.getOrDefault(test.id(), NOT_COMPILED);
  }

  List<Row> passed(List<Row> tests) {
    return chosen(tests, Answer::passed);
  }

  List<Row> failed(List<Row> tests) {
    return chosen(tests, answer -> !answer.passed() && answer.kind() != Answer.Kind.NOT_RUN);
  }

  List<Row> chosen(List<Row> tests, Predicate<Answer> wanted) {
    return tests.stream().filter(test -> wanted.test(of(test))).toList();
  }

  /** Never with the failure's message, which no mask has seen. */
  String describe(Row test) {
    return switch (of(test).kind()) {
      case PASSED -> "the test passes";
      case FAILED_ALIKE -> "the test fails";
      case FAILED_OTHERWISE -> "the test fails in another way";
      case NOT_RUN -> of(test).detail();
    };
  }

  /** For a control trial, which is on today's code. */
  void requireSameFailure(Row test, String conditions) {
    if (!of(test).failedAlike()) {
      throw new Unproved(conditions + ", " + describe(test));
    }
  }
}
