package dev.clew.bitmask.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.Answer;
import dev.clew.Strategy;
import dev.clew.sudoku.Grid;
import dev.clew.sudoku.Sudoku;
import dev.clew.testkit.SudokuContract;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BitmaskSudokuTest extends SudokuContract {
  @Override
  protected Strategy<Sudoku, Grid> strategy() {
    return new BitmaskSudoku();
  }

  /** Three digits are forced into a segment that has room for two. Singles never notice. */
  @Test
  void refutesAnOverfullSegmentWithoutGuessing() {
    Sudoku overfull =
        Sudoku.parse(
            """
            ...1.....
            ...2.....
            ...3.....
            .....1...
            .....2...
            .....3...
            123......
            .........
            .........
            """);
    Random random = new Random(1);
    for (int i = 0; i < 100; i++) {
      Answer<Grid> answer = engine().solve(overfull.shuffled(random));
      assertThat(answer.status()).isEqualTo(Answer.Status.NONE);
      assertThat(answer.stats().nodes()).isZero();
    }
  }
}
