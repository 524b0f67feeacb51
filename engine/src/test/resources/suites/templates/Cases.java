import app.Work;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.ValueSource;

class Cases {
  @ParameterizedClass
  @ValueSource(ints = {1, 2})
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Fatal {
    @Parameter int n;

    @Test void a() { exitAtTwo(n); }

    @RepeatedTest(3) void b(RepetitionInfo info) { exitAtTwo(n == 1 ? info.getCurrentRepetition() : 3); }

    private static void exitAtTwo(int n) {
      if (Work.pick(n) == 2) {
        System.exit(3);
      }
    }
  }
}
