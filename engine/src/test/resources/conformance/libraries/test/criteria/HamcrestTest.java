package criteria;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;

import org.hamcrest.CustomMatcher;
import org.junit.Test;

public class HamcrestTest {
    @Test public void reason() { assertThat(Hamcrest.describe(), Hamcrest.one(), is(1)); }
    @Test public void failsExpectedSide() { assertThat(Hamcrest.one(), is(greaterThan(Hamcrest.two()))); }
    @Test public void items() { assertThat(Hamcrest.list(), contains(3)); }

    @Test
    public void ownMatcher() {
        assertThat(Hamcrest.one(), new CustomMatcher<Integer>("small") {
            @Override
            public boolean matches(Object item) {
                return (Integer) item < Hamcrest.two();
            }
        });
    }
}
