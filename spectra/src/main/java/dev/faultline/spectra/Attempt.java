package dev.faultline.spectra;

/**
 * One execution of a test that its build retried.
 *
 * @param failure as {@link Row#failure()}
 */
public record Attempt(Outcome outcome, String failure) {}
