package dev.clew.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.PuzzleType;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.queens.Square;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class QueensTypeTest extends PuzzleTypeContract<Queens, Placement> {
  @Override
  protected PuzzleType<Queens, Placement> type() {
    return Queens.TYPE;
  }

  @Override
  protected String puzzleText() {
    return "4";
  }

  @Override
  protected Placement solution() {
    return Placement.of(1, 3, 0, 2);
  }

  @Override
  protected List<Placement> wrongSolutions() {
    return List.of(
        Placement.of(0),
        Placement.of(0, 0, 0, 0),
        Placement.of(0, 1, 2, 3),
        Placement.of(3, 2, 1, 0));
  }

  @Test
  void checksPlacedAndBlockedSquares() {
    assertThat(type().violation(Queens.of(4).withPlaced(Set.of(new Square(0, 2))), solution()))
        .hasValue("the queen placed at row 1, column 3 is missing");
    assertThat(type().violation(Queens.of(4).withBlocked(Set.of(new Square(0, 1))), solution()))
        .isPresent();
  }

  @Test
  void givesABoardAsRows() {
    assertThat(solution().toRows()).containsExactly(".Q..", "...Q", "Q...", "..Q.");
  }
}
