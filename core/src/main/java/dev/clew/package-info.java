/**
 * The solver API. Start at {@link dev.clew.Clew}; to add a strategy, at {@link dev.clew.Strategy}.
 */
@NullMarked
package dev.clew;

import org.jspecify.annotations.NullMarked;
