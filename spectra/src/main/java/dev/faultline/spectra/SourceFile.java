package dev.faultline.spectra;

/**
 * A source file as it was during the run. Paths have forward slashes.
 *
 * @param path where it lies relative to the project; the package path if it came from a jar, or
 *     from outside the project
 * @param workTreePath where it lies relative to the root of the Git work tree, or without one to
 *     the project; empty if it came from a jar
 */
@Api
public record SourceFile(String path, String text, String workTreePath) {}
