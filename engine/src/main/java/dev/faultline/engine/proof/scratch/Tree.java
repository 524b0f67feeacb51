package dev.faultline.engine.proof.scratch;

import dev.faultline.spectra.importer.WorkTree;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The user's work tree, which is only ever read.
 *
 * @param root a real path
 * @param files the paths of the files that Git knows or would add
 * @param leftOut the other files and directories, such as a build's output
 * @param results Faultline's own directory, which may lie in it
 */
public record Tree(Path root, List<String> files, List<Path> leftOut, Path results) {
  private static final Pattern BUILD_FOLDER = Pattern.compile("(.*?(?:^|/)(?:target|build))/.*");
  private static final Pattern TOOL_FOLDER = Pattern.compile("(^|/)\\.(gradle|kotlin)/");

  /** What is left out, but for the folders that a build tool keeps. */
  List<Path> leftOutOfBuilds() {
    return leftOut.stream()
        .filter(
            path -> {
              String name = WorkTree.slashed(root.relativize(path)) + "/";
              return !BUILD_FOLDER.matcher(name).matches() && !TOOL_FOLDER.matcher(name).find();
            })
        .toList();
  }

  /** Which untracked paths are the user's work, and no output that Git was not told to ignore. */
  public static Predicate<String> ownFiles(Path root, Setting setting) {
    List<String> outputs =
        Stream.concat(
                setting.forks().stream().flatMap(fork -> Forks.built(fork.layout()).stream()),
                Stream.of(setting.tracing().out()))
            .map(Scratch::real)
            .filter(output -> output.startsWith(root))
            .map(output -> WorkTree.slashed(root.relativize(output)) + "/")
            .map(output -> BUILD_FOLDER.matcher(output).replaceFirst("$1/"))
            .distinct()
            .toList();
    return path ->
        outputs.stream().noneMatch((path + "/")::startsWith) && !TOOL_FOLDER.matcher(path).find();
  }
}
