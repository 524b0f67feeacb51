package language;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class LambdasTest {
    @Test public void staticReference() { assertEquals(2, Lambdas.staticReference(1)); }
    @Test public void boundReference() { assertEquals(3, Lambdas.boundReference()); }
    @Test public void unboundReference() { assertEquals(5, Lambdas.unboundReference()); }
    @Test public void constructorReference() { assertEquals(4, Lambdas.constructorReference(2)); }
    @Test public void capturedThis() { assertEquals(5, new Lambdas(2).capturedThis(3)); }
    @Test public void libraryReference() { assertEquals(4, Lambdas.libraryReference("ab")); }
    @Test public void boxedReference() { assertEquals(-2, Lambdas.boxedReference(1)); }
    @Test public void curried() { assertEquals(6, Lambdas.curried(1)); }
    @Test public void twoInstances() { assertEquals(2, Lambdas.twoInstances(1)); }
    @Test public void wideCaptures() { assertEquals((1L << 33) + 1, Lambdas.wideCaptures(1)); }
    @Test public void composed() { assertEquals(11, Lambdas.composed(1)); }
}
