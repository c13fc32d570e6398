/** Tickets as JSON pairs, tables and arrows, and a trip drawn as a list. */
@NullMarked
package dev.clew.formats.itinerary;

import org.jspecify.annotations.NullMarked;
