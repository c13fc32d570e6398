package dev.clew.itinerary;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Euler's theorem: a trip uses every ticket once just when it can reach every place, and each place
 * is left as often as it is entered, apart from the two ends.
 */
final class EulerConditions {
  private static final int MOST_NAMED = 5;

  private EulerConditions() {}

  static Optional<String> obstacle(Itinerary itinerary) {
    List<Integer> unbalanced = new ArrayList<>();
    long surplus = 0;
    for (int place = 0; place < itinerary.places(); place++) {
      int balance = itinerary.departures(place) - itinerary.arrivals(place);
      if (balance != 0) {
        unbalanced.add(place);
        surplus += Math.max(0, balance);
      }
    }
    if (surplus > 1) {
      return Optional.of(
          "departures and arrivals do not balance at "
              + some(unbalanced, place -> withTraffic(itinerary, place)));
    }

    boolean roundTrip = surplus == 0;
    int asked = itinerary.numberOf(itinerary.start());
    int start = roundTrip && asked >= 0 ? asked : itinerary.naturalStart();
    List<Integer> unreachable = unreachable(itinerary, start);
    if (!unreachable.isEmpty()) {
      String names = some(unreachable, itinerary::nameOf);
      return Optional.of(names + " cannot be reached from " + itinerary.nameOf(start));
    }
    if (asked != start) {
      String fault = asked < 0 ? "no ticket names " : "no trip uses every ticket from ";
      return Optional.of(
          fault + itinerary.start() + "; starting at " + itinerary.nameOf(start) + " would work");
    }
    return Optional.empty();
  }

  private static List<Integer> unreachable(Itinerary itinerary, int start) {
    boolean[] reached = new boolean[itinerary.places()];
    int[] queue = new int[itinerary.places()];
    int end = 0;
    queue[end++] = start;
    reached[start] = true;
    for (int next = 0; next < end && end < queue.length; next++) {
      int last = itinerary.firstTicket(queue[next] + 1);
      for (int ticket = itinerary.firstTicket(queue[next]); ticket < last; ticket++) {
        int destination = itinerary.destination(ticket);
        if (!reached[destination]) {
          reached[destination] = true;
          queue[end++] = destination;
        }
      }
    }
    return end == queue.length
        ? List.of()
        : IntStream.range(0, reached.length).filter(place -> !reached[place]).boxed().toList();
  }

  private static String withTraffic(Itinerary itinerary, int place) {
    String traffic = itinerary.departures(place) + " out, " + itinerary.arrivals(place) + " in";
    return itinerary.nameOf(place) + " (" + traffic + ")";
  }

  private static String some(List<Integer> places, Function<Integer, String> describe) {
    String named = places.stream().limit(MOST_NAMED).map(describe).collect(joining(", "));
    int others = places.size() - MOST_NAMED;
    return others > 0 ? named + " and " + others + " more" : named;
  }
}
