/** What crosses an untraced framework: entities, responses, copied properties and beans. */
@NullMarked
package dev.faultline.slicer.framework;

import org.jspecify.annotations.NullMarked;
