/**
 * Optional services of a puzzle type: reading the files that people bring, and drawing solutions.
 */
@NullMarked
package dev.clew.text;

import org.jspecify.annotations.NullMarked;
