/** Itineraries by plain backtracking. */
@NullMarked
package dev.clew.backtracking.itinerary;

import org.jspecify.annotations.NullMarked;
