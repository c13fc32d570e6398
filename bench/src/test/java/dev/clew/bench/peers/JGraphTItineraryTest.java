package dev.clew.bench.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.itinerary.Itinerary;
import dev.clew.itinerary.Trip;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JGraphTItineraryTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"A -> B", "B -> A; A -> B; B -> C", "JFK -> A; A -> JFK; A -> A; A -> B; B -> A"})
  void findsATripFromTheRightStart(String text) {
    Itinerary puzzle = Itinerary.parse(text);
    Trip trip = new JGraphTItinerary().solver().first(puzzle).solution().orElseThrow();
    assertThat(Itinerary.TYPE.violation(puzzle, trip)).isEmpty();
  }
}
