package dev.clew.bitmask.queens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.Clew;
import dev.clew.Limits;
import dev.clew.Strategy;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.queens.Square;
import dev.clew.testkit.QueensContract;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitmaskQueensTest extends QueensContract {
  @Override
  protected Strategy<Queens, Placement> strategy() {
    return new BitmaskQueens();
  }

  /** OEIS A000170. These sizes are split and mirrored, with and without a middle column. */
  @ParameterizedTest
  @CsvSource({"11, 2680", "12, 14200", "13, 73712", "15, 2279184"})
  void countsLargeBoardsInParts(int size, int solutions) {
    assertThat(engine().count(Queens.of(size)).exact()).isEqualTo(solutions);
  }

  @Test
  void countsDistinctSolutionsInParts() {
    assertThat(engine().count(Queens.of(12).distinct()).exact()).isEqualTo(1787);
  }

  @Test
  void doesNotMirrorABoardThatIsNotSymmetric() {
    Queens board = Queens.of(12).withBlocked(Set.of(new Square(0, 0), new Square(5, 2)));
    assertThat(engine().count(board).exact())
        .isEqualTo(solutions(engine(), board, Limits.NONE).size());
  }

  @Test
  void usesEveryBitOfItsMasks() {
    // An explicit solution: the odd columns, then the even ones in the order that suits 6k + 2.
    int[] columns = {1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 2, 0, 6, 8, 10, 12};
    Queens board =
        Queens.of(32)
            .withPlaced(
                IntStream.range(0, columns.length)
                    .mapToObj(row -> new Square(row, columns[row]))
                    .collect(Collectors.toSet()));
    assertThat(solutions(engine(), board, Limits.NONE))
        .isNotEmpty()
        .isEqualTo(
            solutions(Clew.solver(Queens.TYPE).withStrategy("backtracking"), board, Limits.NONE));
  }
}
