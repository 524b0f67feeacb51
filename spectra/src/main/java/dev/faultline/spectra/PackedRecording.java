package dev.faultline.spectra;

import java.nio.ByteBuffer;

/**
 * A test's recording as it is stored. It stays packed until a query needs it.
 *
 * @param bytes what {@code RecordingFile} wrote; empty if the test was not recorded
 * @param withoutValues why there are no values, for people; empty if there are
 */
@Api
public record PackedRecording(ByteBuffer bytes, String withoutValues) {
  public static final PackedRecording NONE = missing("");

  /** For a test that was not recorded. */
  public static PackedRecording missing(String reason) {
    return new PackedRecording(ByteBuffer.allocate(0), reason);
  }

  public boolean exists() {
    return bytes.hasRemaining();
  }

  public boolean hasValues() {
    return exists() && withoutValues.isEmpty();
  }
}
