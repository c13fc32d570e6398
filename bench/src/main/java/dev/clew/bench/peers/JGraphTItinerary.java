package dev.clew.bench.peers;

import com.google.auto.service.AutoService;
import dev.clew.Fit;
import dev.clew.PuzzleType;
import dev.clew.Solver;
import dev.clew.Strategy;
import dev.clew.Task;
import dev.clew.itinerary.Itinerary;
import dev.clew.itinerary.Trip;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jgrapht.Graph;
import org.jgrapht.alg.cycle.HierholzerEulerianCycle;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedPseudograph;

/**
 * A trip from JGraphT's Hierholzer, which finds some Euler cycle and not the smallest. An extra
 * ticket from the end to the start closes an open trip.
 */
@AutoService(Strategy.class)
public final class JGraphTItinerary implements Strategy<Itinerary, Trip> {
  @Override
  public String name() {
    return "jgrapht";
  }

  @Override
  public PuzzleType<Itinerary, Trip> type() {
    return Itinerary.TYPE;
  }

  @Override
  public String description() {
    return "JGraphT's Hierholzer: any trip, not the smallest";
  }

  @Override
  public Fit fit(Itinerary puzzle, Task task) {
    return task == Task.FIRST ? Fit.ON_REQUEST : new Fit.Refuses("finds one trip only");
  }

  @Override
  public Solver<Itinerary, Trip> solver() {
    return (itinerary, search) -> {
      if (itinerary.obstacle().isEmpty()) {
        search.found(trip(itinerary));
        search.giveUp();
      }
    };
  }

  private static Trip trip(Itinerary itinerary) {
    Graph<Integer, DefaultEdge> graph = new DirectedPseudograph<>(DefaultEdge.class);
    int start = itinerary.numberOf(itinerary.start());
    int end = start;
    for (int place = 0; place < itinerary.places(); place++) {
      graph.addVertex(place);
      end = itinerary.arrivals(place) > itinerary.departures(place) ? place : end;
    }
    for (int place = 0; place < itinerary.places(); place++) {
      for (int ticket = itinerary.firstTicket(place);
          ticket < itinerary.firstTicket(place + 1);
          ticket++) {
        graph.addEdge(place, itinerary.destination(ticket));
      }
    }
    DefaultEdge closing = graph.addEdge(end, start);
    List<DefaultEdge> cycle =
        new ArrayList<>(
            new HierholzerEulerianCycle<Integer, DefaultEdge>()
                .getEulerianCycle(graph)
                .getEdgeList());
    Collections.rotate(cycle, -cycle.indexOf(closing));
    return itinerary.trip(cycle.stream().mapToInt(graph::getEdgeTarget).toArray());
  }
}
