package app;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** A comment gives the value that its line must have written. Every secret here is made up. */
public class Sources {
  private static final String SEARCHED = System.getenv("PATH"); // = <masked: from the environment variable PATH>

  public String injected;

  public static int environment() {
    String reversed = new StringBuilder(SEARCHED).reverse().toString(); // = <masked: from the environment variable PATH>
    int hash = reversed.hashCode(); // = <masked: from the environment variable PATH>
    boolean empty = reversed.isEmpty(); // = false
    int chosen = empty ? 1 : 250; // = 250
    String token = "opens".concat("esame"); // = "opensesame"
    return hash + chosen + token.length();
  }

  public static String property() {
    String broker = System.getProperty("broker"); // = <masked: from the system property broker>
    int size = broker.length() * 10; // = 130
    char[] letters = broker.toCharArray();
    char[] copy = new char[size];
    System.arraycopy(letters, 0, copy, 0, letters.length);
    StringBuilder text = new StringBuilder();
    text.append(broker); // = StringBuilder(<masked: from the system property broker>)
    String separator = System.getProperty("file.separator"); // = "/"
    String zone = System.getProperty("user.timezone"); // = "Asia/Tokyo"
    System.out.println("connecting to " + broker);
    return broker;
  }

  public static int pin() {
    int pin = Integer.getInteger("pin") + 1; // = <masked: from the system property pin>
    List<Integer> pins = new ArrayList<>();
    pins.add(pin);
    return pin;
  }

  public static int files() throws Exception {
    String row = Files.readAllLines(Paths.get("local/users.csv")).get(0); // = <masked: from the file local/users.csv>
    String rate = new BufferedReader(new FileReader("rates.txt")).readLine(); // = "nineteen"
    Path own = Files.write(Files.createTempFile("own", ".txt"), "written here".getBytes());
    String back = new String(Files.readAllBytes(own)); // = "written here"
    Files.delete(own);
    return row.length() + rate.length() + back.length();
  }

  public static int configuration() throws Exception {
    Properties all = new Properties();
    try (InputStream in = Sources.class.getResourceAsStream("/app.properties")) {
      all.load(in);
    }
    String user = all.getProperty("db.user"); // = "shopkeeper"
    String word = all.getProperty("db.password"); // = <masked: from a secret in classes/app.properties>
    String upper = word.toLowerCase(); // = <masked: from a secret in classes/app.properties>
    return user.length() + upper.length();
  }

  public static int process() throws Exception {
    Process git = new ProcessBuilder("git", "--version").start();
    String line = new BufferedReader(new InputStreamReader(git.getInputStream())).readLine(); // = <masked: from another process>
    return line.length();
  }

  public static int ownServer() throws Exception {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Socket client = new Socket(server.getInetAddress(), server.getLocalPort());
        Socket served = server.accept()) {
      served.getOutputStream().write(42);
      int answer = client.getInputStream().read(); // = 42
      return answer;
    }
  }

  public static int otherServer(int port) throws Exception {
    try (Socket client = new Socket(InetAddress.getLoopbackAddress(), port)) {
      String name = new BufferedReader(new InputStreamReader(client.getInputStream())).readLine(); // = <masked: from a socket>
      return name.length();
    }
  }

  public int injected() {
    String copy = injected; // = <masked: from the file local/framework.properties>
    return copy.length();
  }
}
