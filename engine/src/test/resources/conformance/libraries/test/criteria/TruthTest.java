package criteria;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import org.junit.Test;

public class TruthTest {
    @Test public void message() { assertWithMessage(Truth.describe()).that(Truth.one()).isEqualTo(1); }
    @Test public void failsExpectedSide() { assertThat(Truth.one()).isEqualTo(Truth.two()); }
    @Test public void items() { assertThat(Truth.list()).containsExactly(3).inOrder(); }
}
