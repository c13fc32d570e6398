package dev.clew.bench.peers;

import com.google.auto.service.AutoService;
import dev.clew.Fit;
import dev.clew.PuzzleType;
import dev.clew.Solver;
import dev.clew.Strategy;
import dev.clew.Task;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** N-Queens in Choco-solver: a variable for each row, all different in column and diagonals. */
@AutoService(Strategy.class)
public final class ChocoQueens implements Strategy<Queens, Placement> {
  @Override
  public String name() {
    return "choco";
  }

  @Override
  public PuzzleType<Queens, Placement> type() {
    return Queens.TYPE;
  }

  @Override
  public String description() {
    return Choco.DESCRIPTION;
  }

  @Override
  public Fit fit(Queens board, Task task) {
    return board.isDistinct() || board.size() > Queens.MAX_DRAWN_SIZE
        ? new Fit.Refuses("takes boards up to size " + Queens.MAX_DRAWN_SIZE + ", without symmetry")
        : Fit.ON_REQUEST;
  }

  @Override
  public Solver<Queens, Placement> solver() {
    return (board, search) -> {
      Model model = new Model();
      IntVar[] columns = new IntVar[board.size()];
      for (int row = 0; row < columns.length; row++) {
        int[] allowed = allowedColumns(board, row);
        if (allowed.length == 0) {
          return;
        }
        columns[row] = model.intVar(allowed);
      }
      for (int slope : new int[] {0, 1, -1}) {
        IntVar[] lines = new IntVar[board.size()];
        Arrays.setAll(lines, row -> model.offset(columns[row], slope * row));
        model.allDifferent(lines).post();
      }
      Choco.search(model, columns, Placement::of, search);
    };
  }

  private static int[] allowedColumns(Queens board, int row) {
    return IntStream.range(0, board.size()).filter(column -> board.allows(row, column)).toArray();
  }
}
