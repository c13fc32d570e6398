package dev.clew.bitmask.queens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.Clew;
import dev.clew.Limits;
import dev.clew.Strategy;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.queens.Square;
import dev.clew.testkit.QueensContract;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PropagatingQueensTest extends QueensContract {
  @Override
  protected Strategy<Queens, Placement> strategy() {
    return new PropagatingQueens();
  }

  @Test
  void countsBlockedBoardsAsBitmasksDo() {
    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      int size = random.nextInt(10, 18);
      Set<Square> blocked =
          Stream.generate(() -> new Square(random.nextInt(size), random.nextInt(size)))
              .limit(size * size * 4 / 5)
              .collect(Collectors.toSet());
      Queens board = Queens.of(size).withBlocked(blocked);
      assertThat(engine().count(board).exact())
          .as("%s", board)
          .isEqualTo(new BitmaskQueens().solver().count(board).exact());
    }
  }

  /** An open board of this size starts with guesses, and so with restarts allowed. */
  @Test
  void repeatsNoSolutionWhereItMayRestart() {
    assertThat(new HashSet<>(solutions(engine(), Queens.of(12), Limits.NONE)).size())
        .isEqualTo(14200)
        .isEqualTo(engine().count(Queens.of(12)).exact().intValue());
  }

  @Test
  void completesAHalfFilledBoardOfAThousand() {
    Placement full = Clew.solver(Queens.TYPE).first(Queens.of(1000)).solution().orElseThrow();
    Random random = new Random(1);
    Queens board =
        Queens.of(1000)
            .withPlaced(
                IntStream.range(0, 1000)
                    .filter(row -> random.nextBoolean())
                    .mapToObj(row -> new Square(row, full.column(row)))
                    .collect(Collectors.toSet()));
    assertThat(Queens.TYPE.violation(board, engine().first(board).solution().orElseThrow()))
        .isEmpty();
  }
}
