package dev.clew.testkit;

/**
 * A puzzle that plain search finishes quickly, with a count that came from elsewhere.
 *
 * @param puzzle the puzzle
 * @param solutions how many it has
 */
public record Example<P>(P puzzle, int solutions) {}
