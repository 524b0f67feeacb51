package dev.faultline.spectra;

import java.util.List;
import java.util.regex.Pattern;

/** The annotation with which a tool marks a class that it wrote. That of a member is indented. */
public final class GeneratedMark {
  private static final Pattern MARK = Pattern.compile("^(/\\*\\s*)?@([\\w.]+\\.)?Generated\\(");

  private GeneratedMark() {}

  public static boolean isIn(List<String> lines) {
    return lines.stream().anyMatch(MARK.asPredicate());
  }
}
