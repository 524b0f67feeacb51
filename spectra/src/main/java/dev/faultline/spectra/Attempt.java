package dev.faultline.spectra;

/**
 * One execution of a test that its build retried.
 *
 * @param failure as {@link Row#failure()}
 */
@Api
public record Attempt(Outcome outcome, String failure) {}
