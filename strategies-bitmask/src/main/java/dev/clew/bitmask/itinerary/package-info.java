/** Itineraries by the theory of Euler trails, which needs no search. */
@NullMarked
package dev.clew.bitmask.itinerary;

import org.jspecify.annotations.NullMarked;
