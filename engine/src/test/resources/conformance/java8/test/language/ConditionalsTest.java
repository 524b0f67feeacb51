package language;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class ConditionalsTest {
    @Test
    public void nested() {
        assertEquals(1, new Conditionals().shifted(6, 1, 5)[1], 0);
    }
}
