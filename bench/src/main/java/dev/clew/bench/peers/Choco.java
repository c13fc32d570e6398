package dev.clew.bench.peers;

import dev.clew.Search;
import java.util.Arrays;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Runs a Choco model as a Clew search, with Choco's default branching. */
final class Choco {
  static final String DESCRIPTION = "Choco-solver, with all-different constraints";

  private Choco() {}

  static <S> void search(
      Model model, IntVar[] variables, Function<int[], S> solution, Search<S> search) {
    var solver = model.getSolver();
    solver.addStopCriterion(search::stopped);
    boolean more = true;
    while (more && solver.solve()) {
      more =
          search.wantsSolution()
              ? search.found(
                  solution.apply(Arrays.stream(variables).mapToInt(IntVar::getValue).toArray()))
              : search.tally(1);
    }
    search.steps(solver.getNodeCount());
  }
}
