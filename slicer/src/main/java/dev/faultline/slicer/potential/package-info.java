/**
 * Potential dependences, one class for each kind. A dynamic slice holds only what did affect a
 * value. A relevant slice adds what could have affected it, had it been evaluated differently
 * (Gyimóthy, Beszédes and Forgács, "An Efficient Relevant Slicing Method for Debugging", 1999):
 *
 * <pre>{@code
 * int fee = 5;
 * if (age > 65)     // Meant was >=. It is false for 65, so nothing depends on it.
 *   fee = 0;
 * assertEquals(0, fee);
 * }</pre>
 *
 * <p>When the backward pass meets the branch, {@code fee} is live, and the side that was not taken
 * assigns it. So the branch joins the relevant slice, with all that it depends on. The paper's
 * algorithm runs forwards and treats predicates. Here the idea also covers jumps, throws, dispatch,
 * callbacks and the addresses of writes.
 */
@NullMarked
package dev.faultline.slicer.potential;

import org.jspecify.annotations.NullMarked;
