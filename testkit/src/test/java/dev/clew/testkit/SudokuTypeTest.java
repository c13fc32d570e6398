package dev.clew.testkit;

import static java.util.stream.Collectors.joining;

import dev.clew.PuzzleType;
import dev.clew.sudoku.Grid;
import dev.clew.sudoku.Sudoku;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class SudokuTypeTest extends PuzzleTypeContract<Sudoku, Grid> {
  private static final String FULL =
      "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

  @Override
  protected PuzzleType<Sudoku, Grid> type() {
    return Sudoku.TYPE;
  }

  @Override
  protected String puzzleText() {
    return "1" + ".".repeat(80);
  }

  @Override
  protected Grid solution() {
    return Grid.parse(FULL);
  }

  @Override
  protected List<Grid> wrongSolutions() {
    String latinSquare =
        IntStream.range(0, 81)
            .mapToObj(cell -> "" + ((cell / 9 + cell) % 9 + 1))
            .collect(joining());
    return Stream.of(
            FULL.substring(27) + FULL.substring(0, 27), // loses the given
            "132" + FULL.substring(3), // columns
            "153456789426" + FULL.substring(12), // rows
            latinSquare) // boxes
        .map(Grid::parse)
        .toList();
  }
}
