package dev.clew.bench.peers;

import com.google.auto.service.AutoService;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import dev.clew.PuzzleType;
import dev.clew.Solver;
import dev.clew.Strategy;
import dev.clew.sudoku.Grid;
import dev.clew.sudoku.Region;
import dev.clew.sudoku.Shape;
import dev.clew.sudoku.Sudoku;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Sudoku in Choco-solver: a variable for each cell, all different in each region. */
@AutoService(Strategy.class)
public final class ChocoSudoku implements Strategy<Sudoku, Grid> {
  @Override
  public String name() {
    return "choco";
  }

  @Override
  public PuzzleType<Sudoku, Grid> type() {
    return Sudoku.TYPE;
  }

  @Override
  public String description() {
    return Choco.DESCRIPTION;
  }

  @Override
  public Solver<Sudoku, Grid> solver() {
    return (puzzle, search) -> {
      Shape shape = puzzle.shape();
      Model model = new Model();
      IntVar[] cells = new IntVar[shape.cells()];
      Arrays.setAll(
          cells,
          cell ->
              puzzle.digit(cell) == 0
                  ? model.intVar(1, shape.size())
                  : model.intVar(puzzle.digit(cell)));
      for (Region region : shape.regions()) {
        model
            .allDifferent(
                IntStream.range(0, shape.size())
                    .mapToObj(i -> cells[region.cell(i)])
                    .toArray(IntVar[]::new))
            .post();
      }
      Choco.search(
          model, cells, digits -> puzzle.filledWith(Bytes.toArray(Ints.asList(digits))), search);
    };
  }
}
