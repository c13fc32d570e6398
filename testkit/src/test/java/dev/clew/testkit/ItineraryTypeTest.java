package dev.clew.testkit;

import dev.clew.PuzzleType;
import dev.clew.itinerary.Itinerary;
import dev.clew.itinerary.Trip;
import java.util.List;

class ItineraryTypeTest extends PuzzleTypeContract<Itinerary, Trip> {
  @Override
  protected PuzzleType<Itinerary, Trip> type() {
    return Itinerary.TYPE;
  }

  @Override
  protected String puzzleText() {
    return "A -> B; B -> A\nA -> C; C -> A";
  }

  @Override
  protected Trip solution() {
    return trip("ABACA");
  }

  @Override
  protected List<Trip> wrongSolutions() {
    return List.of(trip("ABA"), trip("BACAB"), trip("ABABA"), trip("ABAZA"));
  }

  private static Trip trip(String letters) {
    return new Trip(letters.chars().mapToObj(Character::toString).toList());
  }
}
