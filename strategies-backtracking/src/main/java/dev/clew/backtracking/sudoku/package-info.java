/** Sudoku by plain backtracking. */
@NullMarked
package dev.clew.backtracking.sudoku;

import org.jspecify.annotations.NullMarked;
