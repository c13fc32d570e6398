package dev.clew.backtracking.itinerary;

import dev.clew.Strategy;
import dev.clew.itinerary.Itinerary;
import dev.clew.itinerary.Trip;
import dev.clew.testkit.ItineraryContract;

class BacktrackingItineraryTest extends ItineraryContract {
  @Override
  protected Strategy<Itinerary, Trip> strategy() {
    return new BacktrackingItinerary();
  }
}
