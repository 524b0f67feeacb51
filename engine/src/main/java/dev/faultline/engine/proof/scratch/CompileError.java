package dev.faultline.engine.proof.scratch;

/**
 * What a compiler refused.
 *
 * @param path in the work tree; empty if it names no file there
 */
public record CompileError(String path, int line, String message) {}
