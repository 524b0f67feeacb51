package criteria;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.assertj.core.api.SoftAssertions;
import org.junit.Test;

public class AssertJTest {
    @Test public void described() { assertThat(AssertJ.one()).as(AssertJ.describe()).isEqualTo(1); }
    @Test public void failsExpectedSide() { assertThat(AssertJ.one()).isPositive().isEqualTo(AssertJ.two()); }
    @Test public void items() { assertThat(AssertJ.list()).containsExactly(3); }
    @Test public void extracted() { assertThat(AssertJ.box()).extracting(box -> box.size).isEqualTo(4); }
    @Test public void thrown() { assertThatThrownBy(() -> AssertJ.require(-1)).isInstanceOf(RuntimeException.class); }
    @Test public void failsNothingThrown() { assertThatThrownBy(() -> AssertJ.require(1)); }

    @Test
    public void recursively() {
        AssertJ.Box expected = new AssertJ.Box();
        expected.size = 4;
        assertThat(AssertJ.box()).usingRecursiveComparison().isEqualTo(expected);
    }

    @Test
    public void soft() {
        SoftAssertions softly = new SoftAssertions();
        softly.assertThat(AssertJ.one()).isEqualTo(1);
        softly.assertThat(AssertJ.two()).isEqualTo(2);
        softly.assertAll();
    }
}
