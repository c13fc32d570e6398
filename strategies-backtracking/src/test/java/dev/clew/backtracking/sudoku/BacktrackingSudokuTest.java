package dev.clew.backtracking.sudoku;

import dev.clew.Strategy;
import dev.clew.sudoku.Grid;
import dev.clew.sudoku.Sudoku;
import dev.clew.testkit.SudokuContract;

class BacktrackingSudokuTest extends SudokuContract {
  @Override
  protected Strategy<Sudoku, Grid> strategy() {
    return new BacktrackingSudoku();
  }
}
