package dev.clew.sudoku;

import com.google.auto.service.AutoService;
import dev.clew.PuzzleType;
import dev.clew.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The rules of Sudoku. Public for the service loader; use {@link Sudoku#TYPE}. */
@AutoService(PuzzleType.class)
public final class SudokuType implements PuzzleType<Sudoku, Grid> {
  @Override
  public String name() {
    return "sudoku";
  }

  @Override
  public String description() {
    return "fill the grid so that every row, column and box holds each digit once";
  }

  @Override
  public Sudoku parse(String text) {
    return Sudoku.parse(text);
  }

  @Override
  public String format(Grid solution) {
    return solution.toString();
  }

  @Override
  public boolean isPlain(Sudoku puzzle) {
    return puzzle.isClassic();
  }

  @Override
  public boolean expectsUniqueSolution() {
    return true;
  }

  @Override
  public Optional<String> violation(Sudoku puzzle, Grid solution) {
    Shape shape = puzzle.shape();
    if (!shape.equals(solution.shape())) {
      return Optional.of("the grid is " + solution.shape() + ", but the puzzle is " + shape);
    }
    for (int cell = 0; cell < shape.cells(); cell++) {
      if (!puzzle.allows(cell, solution.digit(cell))) {
        return Optional.of(
            "the puzzle does not allow " + solution.digit(cell) + " in " + shape.nameOf(cell));
      }
    }
    return clash(solution);
  }

  @Override
  public Optional<String> obstacle(Sudoku puzzle) {
    return clash(puzzle);
  }

  @Override
  public List<Workload<Sudoku>> workloads() {
    return SudokuWorkloads.all();
  }

  @Override
  public Sudoku shuffled(Sudoku puzzle, RandomGenerator random) {
    return puzzle.isClassic() ? puzzle.shuffled(random) : puzzle;
  }

  private static Optional<String> clash(Cells cells) {
    Shape shape = cells.shape();
    int[] cellOfDigit = new int[shape.size() + 1];
    for (Region region : shape.regions()) {
      Arrays.fill(cellOfDigit, -1);
      for (int i = 0; i < shape.size(); i++) {
        int cell = region.cell(i);
        int digit = cells.digit(cell);
        if (digit != 0 && cellOfDigit[digit] >= 0) {
          String where = shape.nameOf(cellOfDigit[digit]) + " and " + shape.nameOf(cell);
          return Optional.of(region.name() + " has " + digit + " twice, in " + where);
        }
        cellOfDigit[digit] = cell;
      }
    }
    return Optional.empty();
  }
}
