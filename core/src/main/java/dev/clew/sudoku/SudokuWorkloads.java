package dev.clew.sudoku;

import dev.clew.Answer;
import dev.clew.Solver;
import dev.clew.Task;
import dev.clew.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded puzzles with one solution. They rest on a solver's verdicts alone, so any solver does. */
final class SudokuWorkloads {
  private static final int PUZZLES = 300;

  private SudokuWorkloads() {}

  static List<Workload<Sudoku>> all() {
    List<Workload<Sudoku>> workloads = new ArrayList<>();
    for (int blanks : new int[] {40, 46, 52}) {
      workloads.add(withBlanks(blanks + " blanks", blanks).sized(blanks, "blanks"));
    }
    workloads.add(withBlanks("minimal", 81));
    return workloads;
  }

  private static Workload<Sudoku> withBlanks(String name, int blanks) {
    return Workload.of(
        name,
        Task.SOLVE,
        solver -> {
          Random random = new Random(blanks);
          return Stream.generate(() -> carve(randomGrid(solver, random), blanks, solver, random))
              .limit(PUZZLES)
              .toList();
        });
  }

  /** Adds random givens that leave a solution, until they leave only one. */
  private static Grid randomGrid(Solver<Sudoku, ?> solver, Random random) {
    byte[] givens = new byte[81];
    for (int cell : shuffledCells(random)) {
      int digit = random.nextInt(9);
      Answer<?> answer;
      do {
        givens[cell] = (byte) (digit++ % 9 + 1);
        answer = solver.solve(Sudoku.of(Shape.CLASSIC, givens));
      } while (answer.status() == Answer.Status.NONE);
      if (answer.status() == Answer.Status.UNIQUE) {
        return (Grid) answer.solution().orElseThrow();
      }
    }
    throw new IllegalStateException("the solver found no full grid unique");
  }

  /** Blanks up to so many cells, in random order, keeping each given that uniqueness needs. */
  private static Sudoku carve(Grid grid, int blanks, Solver<Sudoku, ?> solver, Random random) {
    byte[] givens = grid.toBytes();
    for (int cell : shuffledCells(random)) {
      givens[cell] = 0;
      if (solver.solve(Sudoku.of(Shape.CLASSIC, givens)).status() != Answer.Status.UNIQUE) {
        givens[cell] = (byte) grid.digit(cell);
      } else if (--blanks == 0) {
        break;
      }
    }
    return Sudoku.of(Shape.CLASSIC, givens);
  }

  private static int[] shuffledCells(Random random) {
    return Symmetries.permutation(81, random);
  }
}
