package dev.clew;

/**
 * A solver that counts in parts, which an {@link Engine} spreads over its threads.
 *
 * @param <P> the puzzle
 * @param <S> a solution
 */
public interface Splittable<P, S> extends Solver<P, S> {
  /**
   * Cuts the count of a puzzle into parts: the same ones, in the same order, every time. No limit
   * can stop this call, so heavy work belongs in the parts. They are shared between threads, and
   * must not touch the solver's fields.
   */
  Parts split(P puzzle);

  @Override
  default Count count(P puzzle, Limits limits) {
    return SplitCount.of(split(puzzle), limits, 1, Progress.IGNORED);
  }
}
