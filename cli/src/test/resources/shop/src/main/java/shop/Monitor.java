package shop;

import java.util.List;

public class Monitor {
  public static boolean isWatched(List<String> flags) {
    return flags.toString().contains("faultline");
  }
}
