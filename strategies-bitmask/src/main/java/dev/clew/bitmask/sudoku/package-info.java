/** Classic Sudoku by bitmasks and propagation, a puzzle at a time or one in each SIMD lane. */
@NullMarked
package dev.clew.bitmask.sudoku;

import org.jspecify.annotations.NullMarked;
