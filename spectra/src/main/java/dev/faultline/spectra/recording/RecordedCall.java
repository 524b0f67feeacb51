package dev.faultline.spectra.recording;

/**
 * One execution of a method.
 *
 * @param method an index into {@link Recording#methods}
 * @param caller the instance that made the call, perhaps through untraced code; -1 if there is none
 * @param thread 0 for the thread that ran first
 * @param origin the fixture or earlier test in which it ran; empty for the recorded test
 * @param thrown the exception that ended it, if that is known
 */
public record RecordedCall(
    int method, int caller, int thread, String origin, Ending ending, Value thrown) {
  public RecordedCall withCaller(int instance) {
    return new RecordedCall(method, instance, thread, origin, ending, thrown);
  }

  public RecordedCall withThrown(Value exception) {
    return new RecordedCall(method, caller, thread, origin, ending, exception);
  }

  /** How a call ended. */
  public enum Ending {
    RETURNED,
    THREW,
    /** It was still running when the test ended. */
    OPEN
  }
}
