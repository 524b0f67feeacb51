package dev.faultline.spectra.coverage;

import dev.faultline.spectra.InputException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A gate: the least percentage that a criterion must reach. */
public record Threshold(CoverageCriterion criterion, double percent) {
  private static final Pattern FORM = Pattern.compile("(?:([A-Za-z-]+)[=:])?(\\d+(?:\\.\\d+)?)%?");

  /** Reads {@code 80} for lines, or {@code checked=72.5}. */
  public static Threshold parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches() || Double.parseDouble(parts.group(2)) > 100) {
      throw new InputException(
          "--fail-under takes a percentage from 0 to 100, as in 80 or checked=70, not '"
              + text
              + "'.");
    }
    String name = Objects.toString(parts.group(1), "line");
    return new Threshold(
        Arrays.stream(CoverageCriterion.values())
            .filter(criterion -> criterion.toString().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        "--fail-under knows no criterion '"
                            + name
                            + "'. It knows "
                            + Arrays.toString(CoverageCriterion.values())
                            + ".")),
        Double.parseDouble(parts.group(2)));
  }

  /** The figure that this gate looks at. A gate without its data must not pass. */
  public Ratio among(Map<CoverageCriterion, Ratio> measured) {
    Ratio ratio = measured.get(criterion);
    if (ratio == null) {
      throw new InputException(
          "--fail-under asks for "
              + criterion
              + " coverage, but there is only "
              + measured.keySet()
              + ".");
    }
    return ratio;
  }
}
