/** The keys and values of configuration files, and which of those values are secrets. */
@NullMarked
package dev.faultline.engine.configuration;

import org.jspecify.annotations.NullMarked;
