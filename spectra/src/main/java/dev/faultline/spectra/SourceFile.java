package dev.faultline.spectra;

/**
 * A source file as it was during the run.
 *
 * @param path where it lies relative to the project, with forward slashes; the package path if it
 *     came from a jar
 */
@Api
public record SourceFile(String path, String text) {}
