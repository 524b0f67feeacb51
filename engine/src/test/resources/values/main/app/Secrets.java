package app;

public class Secrets {
  private static final String SEARCHED = System.getenv("PATH"); // = <masked>

  public static int fromTheEnvironment() {
    String path = System.getenv("PATH"); // = <masked>
    String upper = path.toUpperCase(); // = <masked>
    String reversed = new StringBuilder(path).reverse().toString(); // = <masked>
    int plain = Integer.parseInt("250"); // = 250
    return (upper + reversed).isEmpty() ? 0 : plain;
  }

  public static boolean fromAnInitializer() {
    String first = SEARCHED.substring(1); // = <masked>
    int second = SEARCHED.hashCode(); // = <masked>
    return first.length() == second; // = false
  }

  public static int fromAProperty() {
    String value = System.getProperty("db.password"); // = <masked>
    String start = value.substring(0, 6); // = <masked>
    String user = System.getProperty("db.user"); // = "ada"
    return (start + user).isEmpty() ? 1 : 0;
  }

  public static int byName() {
    String typed = "opens".concat("esame"); // = <masked>
    return login(typed);
  }

  private static int login(String apiKey) {
    char[] letters = apiKey.toCharArray();
    char first = letters[0]; // = <masked>
    return first == 'x' ? 1 : 0;
  }
}
