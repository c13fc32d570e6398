package dev.clew;

/**
 * What a search cost. One kernel always spends the same on the same puzzle.
 *
 * @param nodes the choices that it tried; for a propagating strategy, its guesses
 * @param kernel the kernel that ran, or empty where a strategy has just one
 */
public record Stats(long nodes, String kernel) {}
