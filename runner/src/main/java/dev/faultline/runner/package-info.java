/**
 * Runs compiled tests. The engine writes a {@link dev.faultline.runner.Plan}, starts {@link
 * dev.faultline.runner.Main} on the tests' class path, and reads the {@link
 * dev.faultline.runner.Journal}. This code shares the tested JVM, so it needs only Java 8 and the
 * user's own test frameworks.
 */
package dev.faultline.runner;
