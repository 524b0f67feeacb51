package state;

import static org.junit.Assert.assertEquals;

import org.junit.BeforeClass;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class InheritedTest {
    private static Inherited fixture;

    @BeforeClass public static void makeFixture() { fixture = Inherited.fixture(1); }

    @Test public void a_fillsCache() { assertEquals(14, Inherited.cached(2)); }
    @Test public void b_readsCache() { assertEquals(14, Inherited.cached(2)); }
    @Test public void c_makesSingleton() { Inherited.instance(); }
    @Test public void d_readsSingleton() { assertEquals(3, Inherited.instance().size()); }
    @Test public void e_resets() { Inherited.reset(4); }
    @Test public void f_bumps() { Inherited.bump(); }
    @Test public void g_twoTestsBack() { assertEquals(5, Inherited.counter()); }
    @Test public void initializerChain() { assertEquals(5, Inherited.High.limit); }
    @Test public void alsoRanHere() { assertEquals(4, Inherited.alsoRanHere()); }
    @Test public void initializerBranch() { assertEquals(2, Inherited.Mode.level); }
    @Test public void initializerSkip() { assertEquals(0, Inherited.Skipping.level); }
    @Test public void enumConstant() { assertEquals(6, Inherited.Planet.EARTH.radius); }
    @Test public void tableInMap() { assertEquals(9, Inherited.Table.ROWS.get("a")[0]); }
    @Test public void failsInInitializer() { assertEquals(1, Inherited.Broken.ratio); }
    @Test public void failsLaterToo() { assertEquals(1, Inherited.Broken.ratio); }
    @Test public void fixtureObject() { assertEquals(2, fixture.size()); }
}
