/** N-Queens: boards, placements and their rules. */
@NullMarked
package dev.clew.queens;

import org.jspecify.annotations.NullMarked;
