package shop;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class LabelTest {
  @Test
  public void oneLetter() {
    assertEquals("Q", Label.initials("Q"));
  }

  @Test
  public void twoWords() {
    assertEquals("AL", Label.initials("Ada Lovelace"));
  }
}
