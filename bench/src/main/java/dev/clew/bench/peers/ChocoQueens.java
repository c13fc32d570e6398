package dev.clew.bench.peers;

import com.google.auto.service.AutoService;
import dev.clew.PuzzleType;
import dev.clew.Solver;
import dev.clew.Strategy;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import java.util.Arrays;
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
  public Solver<Queens, Placement> solver() {
    return (board, search) -> {
      Model model = new Model();
      IntVar[] columns = model.intVarArray(board.size(), 0, board.size() - 1);
      for (int slope : new int[] {0, 1, -1}) {
        IntVar[] lines = new IntVar[board.size()];
        Arrays.setAll(lines, row -> model.offset(columns[row], slope * row));
        model.allDifferent(lines).post();
      }
      Choco.search(model, columns, Placement::of, search);
    };
  }
}
