package dev.faultline.engine.analysis;

import dev.faultline.spectra.Location;

/** Where a constant, an annotation or a key of the configuration stands. */
record Declaration(Location location, String name) {}
