package dev.clew.bitmask.queens;

import dev.clew.Search;
import dev.clew.queens.Queens;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Places a queen in each row, keeping the squares that are attacked in the next row as three masks,
 * with bit {@code c} for column {@code c}. Going down a row shifts the diagonals by one.
 *
 * <pre>
 *   . . Q . . .
 *   . r s f . .     straight   attacked from above
 *   r . s . f .     rising     attacked from above right: shifts towards column 0
 *   . . s . . f     falling    attacked from above left: shifts away from it
 * </pre>
 */
final class RowSearch {
  /** The last rows take well under a millisecond, so a count runs them without looking up. */
  private static final int QUICK_ROWS = 10;

  /** What to do with a queen in each of the rows searched. */
  private interface Ending {
    /** Returns whether to go on. */
    boolean reached(int straight, int rising, int falling);
  }

  private final int[] allowed;
  private final int[] columns;
  private long nodes;

  /** Takes, for each row, the columns that its queen may stand in. */
  RowSearch(int[] allowed) {
    this.allowed = allowed;
    this.columns = new int[allowed.length];
  }

  static int[] allowedColumns(Queens board) {
    int[] allowed = new int[board.size()];
    for (int row = 0; row < board.size(); row++) {
      for (int column = 0; column < board.size(); column++) {
        allowed[row] |= board.allows(row, column) ? 1 << column : 0;
      }
    }
    return allowed;
  }

  /** Hands over the columns of each placement, in an array that is reused. */
  void list(Consumer<int[]> listener) {
    place(
        0,
        allowed.length,
        0,
        0,
        0,
        () -> true,
        (straight, rising, falling) -> {
          listener.accept(columns);
          return true;
        });
  }

  /** Hands over the columns of each placement while the listener and the search want more. */
  void list(Search<?> search, Predicate<int[]> listener) {
    place(0, allowed.length, 0, 0, 0, search::step, (s, r, f) -> listener.test(columns));
  }

  /** Counts the placements, each as {@code weight} solutions. */
  void count(int weight, Search<?> search) {
    int watched = Math.max(0, allowed.length - QUICK_ROWS);
    place(
        0,
        watched,
        0,
        0,
        0,
        search::step,
        (straight, rising, falling) -> {
          nodes = 0;
          long found = countFrom(watched, straight, rising, falling);
          search.steps(nodes);
          return search.tally(weight * found);
        });
  }

  private boolean place(
      int row,
      int end,
      int straight,
      int rising,
      int falling,
      BooleanSupplier step,
      Ending ending) {
    if (row == end) {
      return ending.reached(straight, rising, falling);
    }
    for (int free = allowed[row] & ~(straight | rising | falling); free != 0; free &= free - 1) {
      int queen = Integer.lowestOneBit(free);
      columns[row] = Integer.numberOfTrailingZeros(queen);
      if (!step.getAsBoolean()
          || !place(
              row + 1,
              end,
              straight | queen,
              (rising | queen) >>> 1,
              (falling | queen) << 1,
              step,
              ending)) {
        return false;
      }
    }
    return true;
  }

  private long countFrom(int row, int straight, int rising, int falling) {
    int free = allowed[row] & ~(straight | rising | falling);
    nodes += Integer.bitCount(free);
    if (row == allowed.length - 1) {
      return Integer.bitCount(free);
    }
    long found = 0;
    for (; free != 0; free &= free - 1) {
      int queen = Integer.lowestOneBit(free);
      found += countFrom(row + 1, straight | queen, (rising | queen) >>> 1, (falling | queen) << 1);
    }
    return found;
  }
}
