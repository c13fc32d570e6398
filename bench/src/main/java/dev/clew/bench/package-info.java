/** {@code clew bench}: checks, times and reports on whatever strategies are installed. */
@NullMarked
package dev.clew.bench;

import org.jspecify.annotations.NullMarked;
