package dev.faultline.engine.proof;

import dev.faultline.engine.vcs.Diff;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.engine.vcs.Snapshot;

/** All that changed in a work tree since a revision. */
record Change(Revision since, Snapshot snapshot, Diff diff) {}
