package dev.clew;

/**
 * A solver that can cut a count into parts, which an {@link Engine} spreads over its threads.
 *
 * @param <P> the puzzle
 */
public interface Splittable<P> {
  /**
   * Cuts the count of a puzzle into parts: the same ones, in the same order, every time. No limit
   * can stop this call, so heavy work belongs in the parts. They are shared between threads, and
   * must not touch the solver's fields.
   */
  Parts split(P puzzle);
}
