/** N-Queens: row by row over bitmasks, by propagation, by meeting in the middle, and by formula. */
@NullMarked
package dev.clew.bitmask.queens;

import org.jspecify.annotations.NullMarked;
