package dev.clew;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A solver that is faster on many puzzles at once than on one after another.
 *
 * @param <P> the puzzle
 * @param <S> a solution
 */
public interface BatchSolver<P, S> extends Solver<P, S> {
  /**
   * Does what {@link #search} would for each puzzle, in any interleaving. It takes up the puzzles
   * in order, and asks for each one's search as it does, since that starts the puzzle's clock.
   */
  void searchAll(List<P> puzzles, Supplier<Search<S>> searches);

  @Override
  default List<Answer<S>> solveAll(List<P> puzzles, Limits limits) {
    Limits two = limits.withSolutions(2);
    return results(puzzles, () -> Search.keepingFirst(two), Search::answer);
  }

  @Override
  default List<Answer<S>> firstAll(List<P> puzzles, Limits limits) {
    Limits one = limits.withSolutions(1);
    return results(puzzles, () -> Search.keepingFirst(one), Search::answer);
  }

  @Override
  default List<Count> countAll(List<P> puzzles, Limits limits) {
    return results(puzzles, () -> Search.counting(limits), Search::count);
  }

  private <R> List<R> results(
      List<P> puzzles, Supplier<Search<S>> newSearch, Function<Search<S>, R> resultOf) {
    List<Search<S>> searches = new ArrayList<>(puzzles.size());
    searchAll(
        puzzles,
        () -> {
          Search<S> search = newSearch.get();
          searches.add(search);
          return search;
        });
    List<R> results = new ArrayList<>(searches.size());
    for (Search<S> search : searches) {
      results.add(resultOf.apply(search));
    }
    return Collections.unmodifiableList(results);
  }
}
