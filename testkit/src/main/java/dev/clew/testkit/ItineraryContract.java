package dev.clew.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.Answer;
import dev.clew.Limits;
import dev.clew.Task;
import dev.clew.itinerary.Itinerary;
import dev.clew.itinerary.ItineraryBuilder;
import dev.clew.itinerary.Trip;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The {@link StrategyContract} with puzzles for an itinerary strategy, and their order. */
public abstract class ItineraryContract extends StrategyContract<Itinerary, Trip> {
  @Override
  protected List<Example<Itinerary>> examples() {
    return List.of(
        new Example<>(Itinerary.parse("A -> B"), 1),
        new Example<>(Itinerary.parse("A -> A; A -> A"), 1),
        new Example<>(Itinerary.parse("A -> B; A -> C; C -> A"), 1),
        new Example<>(Itinerary.parse("A -> B; A -> C"), 0),
        new Example<>(Itinerary.parse("A -> B; B -> A; C -> D; D -> C"), 0),
        new Example<>(Itinerary.parse("A -> B; B -> C").startingAt("B"), 0),
        new Example<>(Itinerary.parse("A -> B; B -> A").startingAt("Z"), 0),
        new Example<>(outAndBack("B", "C", "D", "E"), 24),
        new Example<>(outAndBack("B", "B", "C", "C"), 6));
  }

  /** Returns a round trip from A to each place, which can be taken in any order. */
  protected static Itinerary outAndBack(String... places) {
    ItineraryBuilder builder = Itinerary.builder();
    for (String place : places) {
      builder.add("A", place).add(place, "A");
    }
    return builder.build();
  }

  @Override
  protected Itinerary endlessPuzzle() {
    return outAndBack(IntStream.range(0, 30).mapToObj(i -> "P" + i).toArray(String[]::new));
  }

  /** The tickets of a random walk, now and then with a stray one or a start of its own. */
  @Override
  protected Itinerary randomPuzzle(RandomGenerator random) {
    int places = random.nextInt(2, 8);
    Supplier<String> place = () -> Character.toString('A' + random.nextInt(places));
    ItineraryBuilder builder = Itinerary.builder();
    String at = place.get();
    for (int legs = random.nextInt(1, 15); legs > 0; legs--) {
      String next = place.get();
      builder.add(random.nextInt(30) == 0 ? place.get() : at, next);
      at = next;
    }
    return random.nextInt(8) == 0 ? builder.build().startingAt(place.get()) : builder.build();
  }

  @Test
  protected void findsTheSmallestTripFirstAndListsInOrder() {
    for (Itinerary puzzle : puzzles(Task.LIST)) {
      List<Trip> trips = solutions(engine(), puzzle, Limits.NONE);
      assertThat(trips)
          .map(trip -> trip.places().toArray(new String[0]))
          .isSortedAccordingTo(Arrays::compare);
      assertThat(engine().first(puzzle).solution()).isEqualTo(trips.stream().findFirst());
      assertThat(puzzle.obstacle().isPresent())
          .as("an obstacle to %s", puzzle)
          .isEqualTo(trips.isEmpty());
    }
  }

  @Test
  protected void takesALongTripWithoutRunningOutOfStack() {
    ItineraryBuilder builder = Itinerary.builder();
    for (int i = 0; i < 200_000; i++) {
      builder.add("P" + i, "P" + (i + 1));
    }
    Answer<Trip> answer = engine().solve(builder.build());
    assertThat(answer.status()).isEqualTo(Answer.Status.UNIQUE);
    assertThat(answer.solution().orElseThrow().places()).hasSize(200_001).endsWith("P200000");
  }
}
