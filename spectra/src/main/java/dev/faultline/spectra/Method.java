package dev.faultline.spectra;

/**
 * A method of production code.
 *
 * @param className the binary name, such as {@code shapes.Circle$Arc}
 * @param descriptor the JVM descriptor; imported data may lack the return type, or be empty
 */
public record Method(String className, String name, String descriptor) {}
