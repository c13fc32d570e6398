/** Sudoku as lines, blocks, CSV and JSON arrays, and drawn as a grid. */
@NullMarked
package dev.clew.formats.sudoku;

import org.jspecify.annotations.NullMarked;
