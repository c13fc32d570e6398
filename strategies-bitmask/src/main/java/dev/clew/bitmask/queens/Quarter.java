package dev.clew.bitmask.queens;

/**
 * The placements of a strip of columns on one choice of rows, in order of rank.
 *
 * @param left what each placement sends across the cut, if the strip is on the left
 * @param right the same, if it is on the right
 * @param rows for each placement, a byte for each column, nearest lowest: its queen's row plus one
 * @param users for each 64 placements in turn, a word for each diagonal, of those that use it
 * @param starts for each rank, and one more, the index of its first placement
 */
@SuppressWarnings("ArrayRecordComponent") // They are never changed, and never compared.
record Quarter(long[] left, long[] right, long[] rows, long[] users, int[] starts) {
  /** Returns how many placements rank below this. */
  int below(int rank) {
    return starts[Math.min(rank, starts.length - 1)];
  }

  long[] crossings(int side) {
    return side == Cut.LEFT ? left : right;
  }
}
