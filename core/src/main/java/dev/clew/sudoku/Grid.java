package dev.clew.sudoku;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A Sudoku grid with a digit in every cell. Immutable. */
public final class Grid extends Cells {
  private Grid(Shape shape, byte[] digits) {
    super(shape, digits);
  }

  static Grid of(Shape shape, byte[] digits) {
    return new Grid(shape, checkedCopy(shape, digits, 1));
  }

  /**
   * Reads a 9x9 grid from its 81 digits.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static Grid parse(String text) {
    return of(Shape.CLASSIC, Sudoku.parse(text).digits);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid that
        && shape().equals(that.shape())
        && Arrays.equals(digits, that.digits);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(digits);
  }
}
