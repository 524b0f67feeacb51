package shop;

public class Label {
  public static String initials(String name) {
    StringBuilder initials = new StringBuilder();
    for (String word : name.split(" ")) {
      char first = word.charAt(word.length() - 1); // fault: should be the first
      initials.append(first);
    }
    return initials.toString();
  }
}
