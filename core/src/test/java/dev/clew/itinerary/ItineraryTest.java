package dev.clew.itinerary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ItineraryTest {
  @Test
  void startsWhereTheTicketsForceItElseAtJfkElseAtTheSmallest() {
    assertThat(Itinerary.parse("ZRH -> JFK; JFK -> ATL").start()).isEqualTo("ZRH");
    assertThat(Itinerary.parse("ATL -> JFK; JFK -> ATL").start()).isEqualTo("JFK");
    assertThat(Itinerary.parse("ZRH -> ATL; ATL -> ZRH").start()).isEqualTo("ATL");
  }

  @Test
  void ordersNamesByCodePoint() {
    String fullWidthA = "\uFF21";
    assertThat(Itinerary.of(List.of(List.of("😀", fullWidthA), List.of(fullWidthA, "😀"))).start())
        .isEqualTo(fullWidthA);
  }

  @Test
  void takesComposedAndSeparateAccentsAsOnePlace() {
    assertThat(Itinerary.parse("Zu\u0308rich -> Bern; Bern -> Zürich").places()).isEqualTo(2);
  }

  @Test
  void saysWhyThereIsNoTrip() {
    assertThat(Itinerary.parse("A -> B; A -> C").obstacle())
        .hasValue(
            "departures and arrivals do not balance at A (2 out, 0 in), B (0 out, 1 in), C (0 out, 1 in)");
    assertThat(Itinerary.parse("A -> B; C -> D; D -> C").obstacle())
        .hasValue("C, D cannot be reached from A");
    assertThat(Itinerary.parse("A -> B; B -> C").startingAt("B").obstacle())
        .hasValue("no trip uses every ticket from B; starting at A would work");
    assertThat(Itinerary.parse("A -> B; B -> A").startingAt("Z").obstacle())
        .hasValue("no ticket names Z; starting at A would work");
  }
}
