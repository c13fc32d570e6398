package dev.clew;

import java.util.List;
import java.util.function.Consumer;

/**
 * Finds the solutions of puzzles. Only {@link #search} must be written; everything else is derived
 * from it, and a fast solver overrides what it can do better.
 *
 * <p>The same puzzle always gives the same solutions in the same order. A solver from {@link
 * Strategy#solver} belongs to one thread; an {@link Engine} can be shared. Interrupting the thread
 * ends a search as running out of time does, and leaves the thread's flag set.
 *
 * @param <P> the puzzle
 * @param <S> a solution
 */
@FunctionalInterface
public interface Solver<P, S> {
  /**
   * Hands each solution to {@link Search#found} once, calls {@link Search#step} for each choice
   * that it tries, and returns as soon as either answers false. Returning otherwise says that there
   * are no more solutions, unless it calls {@link Search#giveUp}.
   */
  void search(P puzzle, Search<S> search);

  /** Finds a solution and whether it is the only one. */
  default Answer<S> solve(P puzzle) {
    return solve(puzzle, Limits.NONE);
  }

  /** Finds a solution and whether it is the only one, within the time limit. */
  default Answer<S> solve(P puzzle, Limits limits) {
    Search<S> search = Search.keepingFirst(limits.withSolutions(2));
    search(puzzle, search);
    return search.answer();
  }

  /** Finds a solution, without looking for a second. */
  default Answer<S> first(P puzzle) {
    return first(puzzle, Limits.NONE);
  }

  /** Finds a solution within the time limit, without looking for a second. */
  default Answer<S> first(P puzzle, Limits limits) {
    Search<S> search = Search.keepingFirst(limits.withSolutions(1));
    search(puzzle, search);
    return search.answer();
  }

  /** Counts the solutions. */
  default Count count(P puzzle) {
    return count(puzzle, Limits.NONE);
  }

  /** Counts the solutions, within limits. */
  default Count count(P puzzle, Limits limits) {
    Search<S> search = Search.counting(limits);
    search(puzzle, search);
    return search.count();
  }

  /** Hands every solution to the listener as it is found, and returns how many there were. */
  default Count list(P puzzle, Consumer<? super S> listener) {
    return list(puzzle, Limits.NONE, listener);
  }

  /** Hands solutions to the listener as they are found, within limits. */
  default Count list(P puzzle, Limits limits, Consumer<? super S> listener) {
    Search<S> search = Search.listing(limits, listener);
    search(puzzle, search);
    return search.count();
  }

  /** Returns what {@link #solve} would for each puzzle, in order. Limits are per puzzle. */
  default List<Answer<S>> solveAll(List<P> puzzles, Limits limits) {
    return puzzles.stream().map(puzzle -> solve(puzzle, limits)).toList();
  }

  /** Returns what {@link #first} would for each puzzle, in order. Limits are per puzzle. */
  default List<Answer<S>> firstAll(List<P> puzzles, Limits limits) {
    return puzzles.stream().map(puzzle -> first(puzzle, limits)).toList();
  }

  /** Returns what {@link #count} would for each puzzle, in order. Limits are per puzzle. */
  default List<Count> countAll(List<P> puzzles, Limits limits) {
    return puzzles.stream().map(puzzle -> count(puzzle, limits)).toList();
  }
}
