/** Queens drawn as a board. */
@NullMarked
package dev.clew.formats.queens;

import org.jspecify.annotations.NullMarked;
