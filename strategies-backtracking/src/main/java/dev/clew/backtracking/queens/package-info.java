/** N-Queens by plain backtracking. */
@NullMarked
package dev.clew.backtracking.queens;

import org.jspecify.annotations.NullMarked;
