/** What changed in the user's sources since a revision, as their own Git sees it. */
@NullMarked
package dev.faultline.engine.vcs;

import org.jspecify.annotations.NullMarked;
