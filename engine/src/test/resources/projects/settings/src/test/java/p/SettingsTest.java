package p;

import static org.junit.jupiter.api.Assertions.*;

import java.util.Arrays;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.*;

class SettingsTest {
  static String region;

  @RegisterExtension
  static BeforeEachCallback reader = context -> region = context.getConfigurationParameter("shop.region").orElse("");

  @Test void hasTheParameter() { assertNotEquals("north", region); }

  @Test void assertionsAreOff() { assertThrows(AssertionError.class, () -> Names.key("")); }

  @Test void failsOnlyInTheBuild() { assertFalse(Arrays.toString(new Throwable().getStackTrace()).contains("surefire")); }

  @Test void passes() {}
}
