package dev.clew.bitmask.queens;

import com.google.common.math.LongMath;

/**
 * How a board is cut for {@link MeetInTheMiddleQueens}, and how a half is packed into a {@code
 * long}.
 *
 * <p>A half has {@code size / 2} columns, at distances 1, 2, … from the cut. An odd board's middle
 * column is at distance 0, and goes with the left. Of each direction, {@code size - 1} diagonals
 * cross the cut, and a half is a bit for each that it uses. Those near the middle are the longest
 * and clash most: they are the half's <i>key</i>. The others fall into four groups, a byte each.
 *
 * <pre>
 *   falling, top to bottom    | group 0 | key | group 1 |
 *   rising, top to bottom     | group 2 | key | group 3 |
 *
 *   bits   32 and up   31..24    23..16    15..8     7..0
 *          key         group 3   group 2   group 1   group 0
 * </pre>
 */
record Cut(int size) {
  static final int MIN_SIZE = 4;
  static final int MAX_SIZE = 27;

  static final int LEFT = 0;
  static final int RIGHT = 1;

  /**
   * Up to here, every strip's placements are kept; beyond, they cost less to find again than a half
   * does to match.
   */
  private static final int MAX_SIZE_TO_KEEP_QUARTERS = 21;

  // For the estimate of memory. At most this share of placements survives each further column.
  // A half is 12 bytes, in each of two lists that grow by copying.
  private static final double SURVIVAL_PER_COLUMN = 0.74;
  private static final int BYTES_PER_HALF = 48;
  private static final int BYTES_PER_QUARTER = 3000;

  int half() {
    return size / 2;
  }

  boolean isOdd() {
    return size % 2 == 1;
  }

  /** Returns the columns of the inner strip. With five, its placements mostly fit one word. */
  int inner() {
    return Math.max(Math.min(5, half() - 1), (half() + 1) / 2);
  }

  boolean keepsQuarters() {
    return size <= MAX_SIZE_TO_KEEP_QUARTERS
        && quarterBytes() < Runtime.getRuntime().maxMemory() / 2;
  }

  private long quarterBytes() {
    return 2 * LongMath.binomial(size, inner()) * BYTES_PER_QUARTER + (8L << size);
  }

  /** Returns enough for some hundred halves to a key, and for the groups to hold the rest. */
  int keyBits() {
    return Math.max(Math.max(0, size - 12), 2 * (size - 1) - Integer.SIZE);
  }

  /** Returns how many diagonals a group has. */
  int groupBits(int group) {
    int outsideKey = size - 1 - (keyBits() + group / 2) / 2;
    return (outsideKey + 1 - group % 2) / 2;
  }

  /** Returns the bits of the diagonals that a queen sends across the cut. */
  long crossings(int side, int row, int distance) {
    // A diagonal is numbered by the higher of the two rows that it joins across the cut.
    int toEdge = side == LEFT ? distance - (isOdd() ? 0 : 1) : -distance;
    return bit(0, row + toEdge) | bit(1, row - toEdge - 1);
  }

  private long bit(int direction, int diagonal) {
    int keyStart = groupBits(2 * direction);
    int keyEnd = size - 1 - groupBits(2 * direction + 1);
    if (diagonal < 0 || diagonal >= size - 1) {
      return 0;
    } else if (diagonal < keyStart) {
      return 1L << (16 * direction + diagonal);
    } else if (diagonal >= keyEnd) {
      return 1L << (16 * direction + 8 + diagonal - keyEnd);
    }
    return 1L << (Integer.SIZE + direction * (keyBits() / 2) + diagonal - keyStart);
  }

  /** Returns the heap that a count needs, by an estimate that errs high. */
  long bytes(int threads) {
    double longestList = LongMath.factorial(half()) * Math.pow(SURVIVAL_PER_COLUMN, half());
    long quarters = keepsQuarters() ? quarterBytes() : 0;
    return quarters + threads * (Math.round(longestList) * BYTES_PER_HALF + (32L << keyBits()));
  }

  int threadsThatFit() {
    long spare = Runtime.getRuntime().maxMemory() - bytes(0);
    return (int) Math.min(Integer.MAX_VALUE, spare / Math.max(1, bytes(1) - bytes(0)));
  }
}
