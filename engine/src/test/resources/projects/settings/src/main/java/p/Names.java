package p;

public class Names {
  public static String key(String name) {
    assert !name.isEmpty();
    return name.toUpperCase();
  }
}
