package p;

class KeyTest {
  @org.junit.jupiter.api.Test void failsInTurkish() { org.junit.jupiter.api.Assertions.assertEquals("ID", Names.key("id")); }
}
