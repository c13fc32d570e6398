package dev.clew.formats.sudoku;

import dev.clew.sudoku.Sudoku;

/** What one line of a Sudoku file is. */
sealed interface Line {
  /** A whole puzzle. */
  record Puzzle(Sudoku puzzle) implements Line {}

  /** Meant as a whole puzzle, but not one. */
  record Broken(String reason) implements Line {}

  /** The start of a JSON array, from its first bracket. */
  record JsonStart(String text) implements Line {}

  /** Meant as a row of a block, though it may have the wrong number of cells or stray symbols. */
  record Row(String cells) implements Line {}

  /** Nine of a symbol that is a blank if the block's other rows use it, and else a border. */
  record RowOrBorder(char symbol) implements Line {}

  /** A few cells: a row cut short if a block is under way, and else a number that heads one. */
  record RowOrTitle(String cells) implements Line {}

  /** A line with no cells. */
  enum Filler implements Line {
    /** Empty, or a comment. */
    GAP,
    BORDER,
    TITLE
  }
}
