package dev.clew.sudoku;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.clew.PuzzleFormatException;
import dev.clew.PuzzleType;
import java.util.Arrays;
import java.util.Locale;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A Sudoku puzzle: a shape, its givens, and any pencil marks that narrow the other cells.
 * Immutable. Givens may clash: such a puzzle is readable, and has no solution.
 */
public final class Sudoku extends Cells {
  /** The puzzle type. */
  public static final PuzzleType<Sudoku, Grid> TYPE = new SudokuType();

  private final long @Nullable [] marks;

  private Sudoku(Shape shape, byte[] givens, long @Nullable [] marks) {
    super(shape, givens);
    this.marks = marks;
  }

  /**
   * Reads a 9x9 puzzle from its 81 cells, row by row. A blank is any of {@code .0_-*}, and white
   * space is ignored.
   *
   * @throws PuzzleFormatException for any other character or number of cells
   */
  public static Sudoku parse(String text) {
    byte[] givens = Symbols.read(text);
    if (givens == null) {
      givens = Symbols.read(cellsOf(text));
    }
    if (requireNonNull(givens).length != Shape.CLASSIC.cells()) {
      throw new PuzzleFormatException("expected 81 cells, found " + givens.length);
    }
    return new Sudoku(Shape.CLASSIC, givens, null);
  }

  private static String cellsOf(String text) {
    StringBuilder cells = new StringBuilder();
    long line = 1;
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (Symbols.digitOf(symbol) != Symbols.NOT_A_CELL) {
        cells.append(symbol);
      } else if (symbol == '\n') {
        line++;
      } else if (!Character.isWhitespace(symbol)) {
        throw new PuzzleFormatException(
            line,
            String.format(
                Locale.ROOT,
                "cell %d is '%s', which is neither a digit nor a blank (. 0 _ - *)",
                cells.length() + 1,
                Character.toString(text.codePointAt(i))));
      }
    }
    return cells.toString();
  }

  /** Returns the puzzle with these givens, row by row, and 0 for a blank. */
  public static Sudoku of(Shape shape, byte[] givens) {
    return new Sudoku(shape, checkedCopy(shape, givens, 0), null);
  }

  /** Returns the 9x9 puzzle with these rows, and 0 for a blank. */
  public static Sudoku of(int[][] rows) {
    checkArgument(rows.length == 9, "expected 9 rows, found %s", rows.length);
    byte[] givens = new byte[81];
    for (int row = 0; row < 9; row++) {
      checkArgument(rows[row].length == 9, "row %s has %s cells, not 9", row + 1, rows[row].length);
      for (int column = 0; column < 9; column++) {
        int digit = rows[row][column];
        checkArgument(
            digit >= 0 && digit <= 9, "r%sc%s cannot hold %s", row + 1, column + 1, digit);
        givens[row * 9 + column] = (byte) digit;
      }
    }
    return new Sudoku(Shape.CLASSIC, givens, null);
  }

  /** Returns the 9x9 puzzle with these rows, and any of {@code .0_-*} for a blank. */
  public static Sudoku of(char[][] rows) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows.length; row++) {
      checkArgument(rows[row].length == 9, "row %s has %s cells, not 9", row + 1, rows[row].length);
      text.append(rows[row]).append('\n');
    }
    return parse(text.toString());
  }

  /**
   * Returns this puzzle with pencil marks: for each cell the digits that it may hold, as a set of
   * bits in which bit 0 is the digit 1.
   */
  public Sudoku withPencilMarks(long[] marks) {
    long[] copy = marks.clone();
    checkArgument(copy.length == digits.length, "expected marks for %s cells", digits.length);
    for (int cell = 0; cell < copy.length; cell++) {
      checkArgument(
          (copy[cell] & ~allDigits()) == 0, "cell %s is marked with no digit's bit", cell);
    }
    return new Sudoku(shape(), digits, copy);
  }

  /** Returns the grid of this puzzle's shape with these digits, row by row: a solver's answer. */
  public Grid filledWith(byte[] digits) {
    return Grid.of(shape(), digits);
  }

  /**
   * Returns the same puzzle in a random disguise: digits renamed, and rows, columns, bands and
   * stacks reordered or transposed. It has as many solutions, and is as hard for a person.
   *
   * @throws IllegalStateException if the puzzle is not {@linkplain #isClassic classic}
   */
  public Sudoku shuffled(RandomGenerator random) {
    checkState(isClassic(), "only a classic puzzle can be shuffled");
    return new Sudoku(shape(), Symmetries.shuffle(digits, random), null);
  }

  /** Whether this is a 9x9 puzzle with the usual regions and no pencil marks. */
  public boolean isClassic() {
    return marks == null && shape().equals(Shape.CLASSIC);
  }

  /** Returns the digits that a cell's own given and marks allow; bit 0 is the digit 1. */
  public long candidates(int cell) {
    long given = digits[cell] == 0 ? allDigits() : 1L << (digits[cell] - 1);
    return marks == null ? given : given & marks[cell];
  }

  /** Whether a cell's own given and marks allow a digit, whatever the other cells hold. */
  public boolean allows(int cell, int digit) {
    return digit >= 1 && digit <= shape().size() && (candidates(cell) >>> (digit - 1) & 1) != 0;
  }

  private long allDigits() {
    return (1L << shape().size()) - 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sudoku that
        && shape().equals(that.shape())
        && Arrays.equals(digits, that.digits)
        && Arrays.equals(marks, that.marks);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(digits) + Arrays.hashCode(marks);
  }
}
