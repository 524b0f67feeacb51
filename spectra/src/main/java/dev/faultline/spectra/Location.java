package dev.faultline.spectra;

/**
 * A source line of any code: production, test or library.
 *
 * @param file the package path, such as {@code shapes/Circle.java}. Where several files of a
 *     project have the same, each has its folder and {@code !/} in front.
 */
@Api
public record Location(String file, int line) implements Comparable<Location> {

  private static final String FOLDER_END = "!/";

  /** The name of a file that shares its package path with a file in another folder. */
  public static String inFolder(String folder, String packagePath) {
    return folder + FOLDER_END + packagePath;
  }

  /** A file's name without the folder that may stand in front. */
  public static String packagePath(String file) {
    int end = file.lastIndexOf(FOLDER_END);
    return end < 0 ? file : file.substring(end + FOLDER_END.length());
  }

  public String packagePath() {
    return packagePath(file);
  }

  /** The folder that stands in front of the package path; empty if none does. */
  public String folder() {
    return file.substring(0, Math.max(0, file.lastIndexOf(FOLDER_END)));
  }

  @Override
  public int compareTo(Location other) {
    int byFile = file.equals(other.file) ? 0 : file.compareTo(other.file);
    return byFile == 0 ? Integer.compare(line, other.line) : byFile;
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
