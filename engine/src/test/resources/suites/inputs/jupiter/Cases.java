import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import app.Values;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import support.Providers;

class ATest {
  @ParameterizedTest
  @MethodSource("support.Providers#unrelated")
  void passes(int value) {
    assertEquals(1, value);
  }
}

class DynamicsTest {
  @TestFactory
  List<DynamicTest> captured() {
    String actual = "" + Values.captured();
    return Arrays.asList(dynamicTest("a", () -> {}), dynamicTest("b", () -> assertEquals("0", actual)));
  }

  @TestFactory
  Stream<DynamicTest> lazy() {
    return DynamicTest.stream(Stream.of(-1, 1).map(Values::lazy), n -> "n", n -> assertEquals(0, n));
  }
}

class ResolversTest {
  @Test
  @ExtendWith(Providers.Resolver.class)
  void resolved(int value) {
    assertEquals(0, value);
  }
}

@ExtendWith(Providers.Storing.class)
class StoreTest {
  @Test
  void stored(int value) {
    assertEquals(0, value);
  }
}

@ParameterizedClass
@MethodSource("numbers")
class FieldsTest {
  @Parameter int value;

  static IntStream numbers() {
    return IntStream.of(0, Values.classField());
  }

  @Test
  void classField() {
    assertEquals(0, value);
  }
}

class SourcesTest {
  static final int[] NUMBERS = {0, Values.fieldSource()};

  @ParameterizedTest
  @FieldSource("NUMBERS")
  void fieldSource(int value) {
    assertEquals(0, value);
  }

  @ParameterizedTest
  @ValueSource(strings = "a")
  void converted(Values value) {
    assertEquals(0, value.size);
  }
}

class OthersTest {
  @ParameterizedTest
  @MethodSource("support.Providers#numbers")
  void elsewhere(int value) {
    assertEquals(0, value);
  }

  static IntStream around() {
    return IntStream.of(Values.intercepted());
  }

  @ParameterizedTest
  @MethodSource("around")
  @ExtendWith(Providers.Around.class)
  void intercepted(int value) {
    assertEquals(0, value);
  }

  static IntStream slow() {
    return IntStream.of(Values.timed());
  }

  @ParameterizedTest
  @MethodSource("slow")
  @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void timed(int value) {
    assertEquals(0, value);
  }
}
