package dev.faultline.slicer.recording;

import dev.faultline.slicer.label.ChainLink;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.trace.Input;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A recording as the slicer made it, with all that is needed to mask its values.
 *
 * @param instances the instance of each link in the test's chains that the recording holds
 * @param inputs all that the JVM read from outside
 * @param readers by instance, the inputs that its library call read
 * @param constants the texts in the code that ran, which are no secrets
 */
public record UnmaskedRecording(
    Recording recording,
    boolean hasValues,
    Map<ChainLink, Integer> instances,
    List<Input> inputs,
    Map<Integer, List<Input>> readers,
    Set<String> constants) {}
