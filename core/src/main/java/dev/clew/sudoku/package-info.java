/** Sudoku: puzzles, solved grids, their shapes and their rules. */
@NullMarked
package dev.clew.sudoku;

import org.jspecify.annotations.NullMarked;
