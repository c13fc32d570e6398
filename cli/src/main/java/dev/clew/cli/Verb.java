package dev.clew.cli;

import java.io.IOException;
import java.util.List;

/** Something that the command does, such as {@code solve}. A service. */
public interface Verb {
  /** Returns the word that calls it. */
  String name();

  /** Returns a few words for the list of verbs. */
  String summary();

  /**
   * Runs with the arguments that follow its name.
   *
   * @throws IllegalArgumentException on wrong usage, with a message for the user
   */
  Exit run(List<String> args, Console console) throws IOException;
}
