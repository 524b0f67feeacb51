package criteria;

import org.junit.Test;

abstract class ConstructionFixture {
    final int share = Construction.share(1);
}

public class ConstructionTest extends ConstructionFixture {
    @Test public void failsInSuperclass() {}
}
