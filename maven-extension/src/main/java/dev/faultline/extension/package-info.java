/**
 * A Maven core extension that the engine loads into an untouched build. It runs in Maven's JVM,
 * which may be Java 8.
 */
package dev.faultline.extension;
