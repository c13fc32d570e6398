package dev.clew.itinerary;

import dev.clew.Task;
import dev.clew.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Seeded itineraries that have a trip. */
final class ItineraryWorkloads {
  private static final int TICKETS_PER_PLACE = 100;

  private ItineraryWorkloads() {}

  static List<Workload<Itinerary>> all() {
    List<Workload<Itinerary>> workloads = new ArrayList<>();
    workloads.add(Workload.of("dead ends", Task.FIRST, solver -> List.of(deadEnds(9))));
    for (int tickets : new int[] {1_000, 30_000, 1_000_000}) {
      String name = String.format(Locale.ROOT, "%,d tickets", tickets);
      workloads.add(
          Workload.<Itinerary>of(name, Task.FIRST, solver -> List.of(roundTrip(tickets)))
              .sized(tickets, "tickets"));
    }
    return workloads;
  }

  /** The smallest first ticket has no way back, which shows only after every order of the loops. */
  private static Itinerary deadEnds(int loops) {
    ItineraryBuilder tickets =
        Itinerary.builder().add("JFK", "ATL").add("JFK", "SFO").add("SFO", "JFK");
    for (int loop = 0; loop < loops; loop++) {
      tickets.add("ATL", "P" + loop).add("P" + loop, "ATL");
    }
    return tickets.build();
  }

  /** The tickets of a random walk that ends where it began. */
  private static Itinerary roundTrip(int length) {
    Random random = new Random(length);
    ItineraryBuilder tickets = Itinerary.builder();
    String at = "JFK";
    for (int leg = 1; leg < length; leg++) {
      String next = "P" + random.nextInt(length / TICKETS_PER_PLACE);
      tickets.add(at, next);
      at = next;
    }
    return tickets.add(at, "JFK").build();
  }
}
