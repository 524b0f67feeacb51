package dev.faultline.slicer.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Arrays;

/** Compares the places that classes and sources come from: paths with forward slashes. */
public final class Origins {
  private Origins() {}

  /** How many folders two places share at their start. */
  public static int closeness(String first, String second) {
    String[] left = first.split("/", -1);
    String[] right = second.split("/", -1);
    int mismatch = Arrays.mismatch(left, right);
    return mismatch < 0 ? left.length + 1 : mismatch;
  }

  /** The place that a trace names by a URL; empty if it is no file. */
  static String ofUrl(String url) {
    int scheme = url.indexOf("file:");
    try {
      String path =
          URLDecoder.decode(url.substring(Math.max(0, scheme)).replace("+", "%2B"), UTF_8);
      return scheme < 0
          ? ""
          : path.replaceFirst("^file:/*(?=/)", "")
              .replaceFirst("^/(?=\\w:)", "")
              .replaceFirst("!?/$", "");
    } catch (IllegalArgumentException notEscaped) {
      return "";
    }
  }
}
