package dev.clew.itinerary;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gathers the tickets of an {@link Itinerary}. Names that differ only in how their accents are
 * encoded are one place, in the composed form (NFC). Not thread-safe.
 */
public final class ItineraryBuilder {
  private static final char FIRST_COMBINING_MARK = '\u0300';

  /** Places are numbered as they are met, and again in order of name at the end. */
  private final Map<String, Integer> numbers = new HashMap<>();

  private final List<String> names = new ArrayList<>();
  private int[] origins = new int[16];
  private int[] destinations = new int[16];
  private int tickets;

  ItineraryBuilder() {}

  /**
   * Adds a ticket.
   *
   * @throws IllegalArgumentException past {@link Itinerary#MAX_TICKETS}, or if a name is empty
   */
  public ItineraryBuilder add(String origin, String destination) {
    checkArgument(
        tickets < Itinerary.MAX_TICKETS, "the limit is %s tickets", Itinerary.MAX_TICKETS);
    checkArgument(!origin.isEmpty() && !destination.isEmpty(), "a place has no name");
    if (tickets == origins.length) {
      origins = Arrays.copyOf(origins, 2 * tickets);
      destinations = Arrays.copyOf(destinations, 2 * tickets);
    }
    origins[tickets] = number(origin);
    destinations[tickets++] = number(destination);
    return this;
  }

  private int number(String name) {
    Integer number = numbers.get(name);
    if (number == null) {
      String normal = normalized(name);
      number = numbers.putIfAbsent(normal, names.size());
      if (number == null) {
        number = names.size();
        names.add(normal);
      }
    }
    return number;
  }

  /** Whether some ticket names this place. */
  public boolean names(String place) {
    return numbers.containsKey(normalized(place));
  }

  /** Whether no ticket has been added. */
  public boolean isEmpty() {
    return tickets == 0;
  }

  /**
   * Returns the itinerary.
   *
   * @throws IllegalArgumentException if it has no ticket
   */
  public Itinerary build() {
    checkArgument(!isEmpty(), "an itinerary needs a ticket");
    String[] sorted = names.toArray(new String[0]);
    Arrays.sort(sorted, ItineraryBuilder::compareByCodePoint);
    int[] rank = new int[sorted.length];
    for (int place = 0; place < sorted.length; place++) {
      rank[requireNonNull(numbers.get(sorted[place]))] = place;
    }

    int[] firstTicket = new int[sorted.length + 1];
    int[] arrivals = new int[sorted.length];
    for (int ticket = 0; ticket < tickets; ticket++) {
      firstTicket[rank[origins[ticket]] + 1]++;
      arrivals[rank[destinations[ticket]]]++;
    }
    for (int place = 0; place < sorted.length; place++) {
      firstTicket[place + 1] += firstTicket[place];
    }
    int[] next = firstTicket.clone();
    int[] ordered = new int[tickets];
    for (int ticket = 0; ticket < tickets; ticket++) {
      ordered[next[rank[origins[ticket]]]++] = rank[destinations[ticket]];
    }
    for (int place = 0; place < sorted.length; place++) {
      Arrays.sort(ordered, firstTicket[place], firstTicket[place + 1]);
    }
    return new Itinerary(sorted, firstTicket, ordered, arrivals);
  }

  static String normalized(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= FIRST_COMBINING_MARK) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
      }
    }
    return name;
  }

  /** {@link String#compareTo} goes by UTF-16 unit, which puts emoji before some lower letters. */
  static int compareByCodePoint(String one, String other) {
    int shared = Math.min(one.length(), other.length());
    for (int i = 0; i < shared; i++) {
      char a = one.charAt(i);
      char b = other.charAt(i);
      if (a != b) {
        return Character.isSurrogate(a) == Character.isSurrogate(b)
            ? a - b
            : Character.isSurrogate(a) ? 1 : -1;
      }
    }
    return one.length() - other.length();
  }
}
