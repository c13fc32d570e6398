package dev.clew.queens;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import dev.clew.PuzzleFormatException;
import dev.clew.PuzzleType;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An N-Queens puzzle: a board to hold one queen in each row, none attacking another. Some queens
 * may be placed already, and some squares blocked. Immutable.
 */
public final class Queens {
  /** The puzzle type. */
  public static final PuzzleType<Queens, Placement> TYPE = new QueensType();

  /** The largest board that can be written down. Each strategy has its own, lower limit. */
  public static final int MAX_SIZE = 10_000_000;

  private final int size;
  private final Set<Square> placed;
  private final Set<Square> blocked;

  private Queens(int size, Set<Square> placed, Set<Square> blocked) {
    checkArgument(size >= 1 && size <= MAX_SIZE, "a size is from 1 to %s, not %s", MAX_SIZE, size);
    this.size = size;
    this.placed = onBoard(placed, size);
    this.blocked = onBoard(blocked, size);
  }

  private static Set<Square> onBoard(Set<Square> squares, int size) {
    for (Square square : squares) {
      checkArgument(
          Math.min(square.row(), square.column()) >= 0
              && Math.max(square.row(), square.column()) < size,
          "%s is off the board",
          square);
    }
    return squares.isEmpty() ? Set.of() : ImmutableSet.copyOf(squares);
  }

  /** Returns the open board of this size. */
  public static Queens of(int size) {
    return new Queens(size, Set.of(), Set.of());
  }

  /**
   * Reads an open board from its size.
   *
   * @throws PuzzleFormatException if the text is not a size
   */
  public static Queens parse(String text) {
    Integer size = Ints.tryParse(text.strip());
    if (size == null || size < 1 || size > MAX_SIZE) {
      throw new PuzzleFormatException(
          "expected a board size from 1 to "
              + MAX_SIZE
              + ", found '"
              + Ascii.truncate(text.strip(), 40, "...")
              + "'");
    }
    return of(size);
  }

  /** Returns this board with queens already on these squares, and no others. */
  public Queens withPlaced(Set<Square> squares) {
    return new Queens(size, squares, blocked);
  }

  /** Returns this board with these squares blocked, and no others. */
  public Queens withBlocked(Set<Square> squares) {
    return new Queens(size, placed, squares);
  }

  /** Returns the number of rows, of columns, and of queens. */
  public int size() {
    return size;
  }

  /** Returns the squares that must hold a queen. */
  public Set<Square> placed() {
    return placed;
  }

  /** Returns the squares that must not. */
  public Set<Square> blocked() {
    return blocked;
  }

  /** Whether no square is placed or blocked, so that the board has all its symmetries. */
  public boolean isOpen() {
    return placed.isEmpty() && blocked.isEmpty();
  }

  /** Whether the queen of a row may stand in a column, whatever the other rows hold. */
  public boolean allows(int row, int column) {
    if (isOpen()) {
      return true;
    }
    for (Square queen : placed) {
      if (queen.row() == row && queen.column() != column) {
        return false;
      }
    }
    return !blocked.contains(new Square(row, column));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Queens that
        && size == that.size
        && placed.equals(that.placed)
        && blocked.equals(that.blocked);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, placed, blocked);
  }

  @Override
  public String toString() {
    return isOpen() ? Integer.toString(size) : size + ", placed " + placed + ", blocked " + blocked;
  }
}
