package dev.clew;

import java.util.function.BiFunction;

/**
 * A command-line option that a puzzle type declares for itself.
 *
 * @param name the option with its dashes, such as {@code --from}
 * @param label what its value is called in help, such as {@code PLACE}; empty if it takes none
 * @param description one sentence of help
 * @param apply adjusts a puzzle to the value; throws {@link IllegalArgumentException} if it cannot
 */
public record TypeOption<P>(
    String name, String label, String description, BiFunction<P, String, P> apply) {}
