/** The {@code clew} command. Another module adds to it by offering a {@link dev.clew.cli.Verb}. */
@NullMarked
package dev.clew.cli;

import org.jspecify.annotations.NullMarked;
