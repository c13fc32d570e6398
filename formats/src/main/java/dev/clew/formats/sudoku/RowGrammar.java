package dev.clew.formats.sudoku;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.clew.formats.Csv;
import dev.clew.formats.Lines;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells what a line is that has no grid in a single field: mostly rows, borders and titles. */
final class RowGrammar {
  /** What stands for an empty CSV field among a row's cells. */
  static final char EMPTY_FIELD = ' ';

  private static final Pattern JSON =
      Pattern.compile("\\[\\s*(\\[.*,|(?:[^,\\]]{1,6},){80}|\\[?\\s*\\[?\\s*$)");

  /** The word in place of an answer, alone or as Clew's CSV and JSON give it. */
  private static final Pattern NO_ANSWER =
      Pattern.compile("(?:\\d+,|\\{.*\"status\":\")?(none|invalid|unknown)(?:\\s*|\".*}|,.*,.*)");

  private static final Pattern WORD = Pattern.compile("(?![xXoO]{3})\\p{L}{3}");

  /** Titles that have no word: a date, or a number between rules. */
  private static final Pattern NUMERIC_TITLE =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]20\\d\\d|[-*=_]{3,} +\\d+ +[-*=_]{3,}");

  private static final Splitter GROUPS =
      Splitter.on(CharMatcher.forPredicate(Symbol::endsField)).omitEmptyStrings();
  private static final CharMatcher CELL = CharMatcher.forPredicate(Symbol::isMeantAsCell);
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private RowGrammar() {}

  static Line classify(String line) {
    String text = Lines.BLANK.trimFrom(line);
    Matcher noAnswer = NO_ANSWER.matcher(text);
    if (noAnswer.matches()) {
      return new Line.Broken("the line says '" + noAnswer.group(1) + "' in place of a grid");
    }
    Matcher json = JSON.matcher(text);
    int bracket = text.contains("[[") ? text.indexOf("[[") : text.indexOf('[');
    if (bracket >= 0 && json.region(bracket, text.length()).lookingAt()) {
      return new Line.JsonStart(text.substring(json.start()));
    }
    int comment = line.indexOf('#');
    String content = comment < 0 ? line : line.substring(0, comment);
    List<String> fields = cellFields(content);
    List<String> groups = fields != null ? fields : GROUPS.splitToList(content);
    String cells = String.join("", groups);
    if (cells.isBlank()) {
      return fields != null && cells.length() == 9
          ? new Line.RowOrBorder(EMPTY_FIELD)
          : text.matches("[,;\"\\s]*") ? Line.Filler.GAP : Line.Filler.BORDER;
    }
    if (isBorder(cells)) {
      boolean couldBeRow = cells.matches("([-_*])\\1{8}") && !text.contains("+");
      return couldBeRow ? new Line.RowOrBorder(cells.charAt(0)) : Line.Filler.BORDER;
    }
    String grid = spacedGrid(groups);
    return grid != null
        ? LineGrammar.puzzle(grid.replace(EMPTY_FIELD, '.'))
        : rowOrTitle(text, groups, cells);
  }

  private static Line rowOrTitle(String text, List<String> groups, String cells) {
    int count = CELL.countIn(cells) + CharMatcher.is(EMPTY_FIELD).countIn(cells);
    boolean worded = WORD.matcher(text.replaceFirst("#.*", "")).find();
    boolean mostlyCells = 3 * count > 2 * cells.length();
    if (mostlyCells
        && (worded ? groups.size() >= 60 : count >= 70 || (count > 16 && groups.size() == 1))) {
      return new Line.Broken(
          count == 81
              ? "the 81 cells are not evenly grouped"
              : "expected 81 cells, found " + count);
    }
    if (worded || !mostlyCells || (count != 9 && NUMERIC_TITLE.matcher(text).matches())) {
      return Line.Filler.TITLE;
    }
    return count < 7 ? new Line.RowOrTitle(cells) : new Line.Row(cells);
  }

  private static boolean isBorder(String cells) {
    return DIGIT.matchesNoneOf(cells)
        && cells.chars().noneMatch(Character::isLetter)
        && cells.chars().anyMatch(symbol -> Symbol.isRule((char) symbol));
  }

  /** Returns the fields of a CSV line that has a cell in each of many, or null for another line. */
  private static @Nullable List<String> cellFields(String line) {
    for (char separator : new char[] {',', ';', '\t', '|'}) {
      if (CharMatcher.is(separator).countIn(line) >= (separator == '|' ? 8 : 6)) {
        List<String> fields = Csv.fields(line, separator);
        if (separator == '|' && fields.size() == 11) {
          fields = fields.subList(1, 10); // A Markdown row has a bar at each end.
        }
        List<String> filled = fields.stream().filter(field -> !field.isEmpty()).toList();
        if (fields.size() < 81 && filled.stream().anyMatch(field -> field.length() > 1)) {
          return null;
        }
        // Empty fields are blanks, unless they only pad a row that is complete without them.
        boolean padded =
            (filled.size() == 9 || filled.size() == 81)
                && fields.size() != 81
                && Collections.indexOfSubList(fields, filled) >= 0;
        return padded
            ? filled
            : Lists.transform(
                fields, field -> field.isEmpty() ? String.valueOf(EMPTY_FIELD) : field);
      }
    }
    return null;
  }

  /** Returns the first grid written as equal groups, perhaps followed by its solution, or null. */
  private static @Nullable String spacedGrid(List<String> groups) {
    for (int start = 0, end; start < groups.size(); start = end) {
      int length = groups.get(start).length();
      for (end = start; end < groups.size() && groups.get(end).length() == length; ) {
        end++;
      }
      int cells = (end - start) * length;
      if (81 % length == 0 && length < 81 && (cells == 81 || cells == 162)) {
        return String.join("", groups.subList(start, start + 81 / length));
      }
    }
    return null;
  }
}
