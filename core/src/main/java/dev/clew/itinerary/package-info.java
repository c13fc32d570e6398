/** Itineraries: tickets to be used once each, trips, and their rules. */
@NullMarked
package dev.clew.itinerary;

import org.jspecify.annotations.NullMarked;
