package dev.clew.queens;

/** A square of a board, by its row and column from 0. */
public record Square(int row, int column) {
  /** Returns the square as people count it, from 1. */
  @Override
  public String toString() {
    return "row " + (row + 1) + ", column " + (column + 1);
  }
}
