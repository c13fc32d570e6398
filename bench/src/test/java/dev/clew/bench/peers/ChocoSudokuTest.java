package dev.clew.bench.peers;

import dev.clew.Strategy;
import dev.clew.sudoku.Grid;
import dev.clew.sudoku.Sudoku;
import dev.clew.testkit.SudokuContract;

class ChocoSudokuTest extends SudokuContract {
  @Override
  protected Strategy<Sudoku, Grid> strategy() {
    return new ChocoSudoku();
  }
}
