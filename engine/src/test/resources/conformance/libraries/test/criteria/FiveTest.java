package criteria;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

public class FiveTest {
    @Test public void message() { assertEquals(1, Five.one(), Five.describe()); }
    @Test public void suppliedMessage() { assertEquals(1, Five.one(), Five::describe); }
    @Test public void all() { assertAll(() -> assertEquals(1, Five.one()), () -> assertEquals(2, Five.two())); }
    @Test public void failsAll() { assertAll(() -> assertEquals(0, Five.one()), () -> assertEquals(2, Five.two())); }
    @Test public void supplied() { assertTrue(() -> Five.one() == 1); }
    @Test public void iterable() { assertIterableEquals(Arrays.asList(3), Five.list()); }
    @Test public void thrown() { assertThrows(IllegalArgumentException.class, () -> Five.require(-1)); }
    @Test public void failsNothingThrown() { assertThrows(IllegalArgumentException.class, () -> Five.require(1)); }
    @Test public void preemptively() { assertEquals(1, assertTimeoutPreemptively(Duration.ofMinutes(1), Five::one)); }
}
