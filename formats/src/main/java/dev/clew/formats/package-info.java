/**
 * Reads puzzles from the files that people bring. Start at {@link dev.clew.formats.PuzzleFiles}.
 */
@NullMarked
package dev.clew.formats;

import org.jspecify.annotations.NullMarked;
