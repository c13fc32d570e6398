/** N-Queens by bitmasks. */
@NullMarked
package dev.clew.bitmask.queens;

import org.jspecify.annotations.NullMarked;
