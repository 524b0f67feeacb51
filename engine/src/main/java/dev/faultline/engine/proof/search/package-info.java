/** Which hunks to revert next. It knows nothing of files, compilers or JVMs. */
@NullMarked
package dev.faultline.engine.proof.search;

import org.jspecify.annotations.NullMarked;
