package dev.clew.queens;

import org.jspecify.annotations.Nullable;

/** A square of a board, by its row and column from 0. */
public record Square(int row, int column) {
  /** The generated hash would crowd a large board's squares into a few thousand values. */
  @Override
  public int hashCode() {
    return row * 0x9e3779b1 + column;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Square that && row == that.row && column == that.column;
  }

  /** Returns the square as people count it, from 1. */
  @Override
  public String toString() {
    return "row " + (row + 1) + ", column " + (column + 1);
  }
}
