package dev.clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import dev.clew.cli.Durations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The results of a run, as Markdown and as a page that needs no other file.
 *
 * @param machine the CPU, JVM and date, in a line
 * @param method how the figures were made, in a line
 */
record Report(String machine, String method, List<Section> sections) {
  private static final String CHART_LIBRARY =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

  /** The results of one puzzle type. */
  record Section(String type, List<Row> rows, Table table) {}

  static Report of(List<Row> rows, Effort effort) {
    Map<String, List<Row>> byType =
        rows.stream()
            .collect(Collectors.groupingBy(Row::type, LinkedHashMap::new, Collectors.toList()));
    List<Section> sections = new ArrayList<>();
    byType.forEach((type, own) -> sections.add(new Section(type, own, Table.of(own))));
    String method =
        String.format(
            Locale.ROOT,
            "A %s run of JMH: %d timings of each, warm, after its answers were checked. Errors are 95%% confidence intervals. Speed-up is over plain backtracking. A strategy has %s to finish a workload.",
            effort.name(),
            effort.forks() * effort.iterations(),
            Durations.format((double) effort.limit().toNanos()));
    return new Report(Machine.describe(), method, sections);
  }

  String markdown() {
    StringBuilder text =
        new StringBuilder("# Clew benchmark\n\n" + machine + "\n\n" + method + "\n");
    sections.forEach(
        section ->
            text.append("\n## ")
                .append(section.type())
                .append("\n\n")
                .append(section.table().markdown()));
    return text.toString();
  }

  String html() throws IOException {
    // With no "<" in it, nothing in the data can end its script element.
    String data = new ObjectMapper().writeValueAsString(this).replace("<", "\\u003c");
    Map<String, String> parts =
        Map.of(
            "style",
            resource("report.css"),
            "library",
            resource(CHART_LIBRARY),
            "data",
            data,
            "script",
            resource("report.js"));
    return Pattern.compile("/\\*\\{(\\w+)}\\*/")
        .matcher(resource("report.html"))
        .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(parts.get(slot.group(1)))));
  }

  private static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource(Report.class, name), UTF_8);
  }
}
