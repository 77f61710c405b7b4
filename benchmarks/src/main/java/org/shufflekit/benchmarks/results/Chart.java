package org.shufflekit.benchmarks.results;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws ratios as an SVG bar chart, with a tick at each target. */
final class Chart {
  private static final int WIDTH = 820;
  private static final int MARGIN = 16;
  private static final int BARS_LEFT = 290;
  private static final int BARS_WIDTH = 470;
  private static final int TOP = 78;
  private static final int ROW = 20;

  /** Longer bars are cut, so that one outlier does not flatten the rest. */
  private static final int LONGEST_AXIS = 12;

  private static final String STYLE =
      "text{font:12px sans-serif;fill:#24292f}.bold{font-weight:bold}.dim{fill:#57606a}"
          + ".end{text-anchor:end}.mid{text-anchor:middle}.paper{fill:#fff}.grid{fill:#e4e7eb}"
          + ".level{fill:#8c959f}.met{fill:#3b7dd8}.short{fill:#e8a13c}.target{fill:#24292f}";

  private final StringBuilder svg = new StringBuilder();
  private final int axis;

  private Chart(List<Result> results) {
    double longest =
        results.stream().mapToDouble(r -> Math.max(r.ratio(), r.target())).max().orElse(1);
    axis = (int) Math.min(LONGEST_AXIS, Math.ceil(longest));
  }

  static String of(List<Result> results) {
    return new Chart(results).draw(Result.byGroup(results), results.size());
  }

  private String draw(Map<String, List<Result>> groups, int bars) {
    int bottom = TOP + ROW * (bars + groups.size());
    svg.append(
        String.format(
            Locale.ROOT,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'>\n",
            WIDTH,
            bottom + MARGIN));
    svg.append("<style>" + STYLE + "</style>\n");
    box("paper", 0, 0, WIDTH, bottom + MARGIN);
    drawHeading();
    for (int times = 0; times <= axis; times++) {
      box(times == 1 ? "level" : "grid", x(times), TOP, 1, bottom - TOP);
      text("dim mid", x(times), TOP - 6, times + "×");
    }
    int y = TOP;
    for (Map.Entry<String, List<Result>> group : groups.entrySet()) {
      text("bold", MARGIN, y + 15, group.getKey());
      y += ROW;
      for (Result result : group.getValue()) {
        drawBar(result, y);
        y += ROW;
      }
    }
    return svg.append("</svg>\n").toString();
  }

  private void drawHeading() {
    text("bold", MARGIN, 24, "How many times as fast as its peer shufflekit runs");
    box("met", MARGIN, 35, 12, 12);
    text("dim", MARGIN + 18, 45, "target met");
    box("short", MARGIN + 100, 35, 12, 12);
    text("dim", MARGIN + 118, 45, "target missed");
    box("target", MARGIN + 222, 33, 2, 16);
    text("dim", MARGIN + 232, 45, "target");
  }

  private void drawBar(Result result, int y) {
    text("", MARGIN + 10, y + 14, result.workload());
    text("dim end", BARS_LEFT - 8, y + 14, result.peer());
    box(result.isShort() ? "short" : "met", BARS_LEFT, y + 4, x(result.ratio()) - BARS_LEFT, 12);
    box("target", x(result.target()) - 1, y + 2, 2, 16);
    text("end", WIDTH - MARGIN, y + 14, String.format(Locale.ROOT, "%.2f", result.ratio()));
  }

  private int x(double ratio) {
    return BARS_LEFT + (int) Math.round(Math.min(ratio, axis) / axis * BARS_WIDTH);
  }

  private void box(String style, int x, int y, int width, int height) {
    svg.append(
        String.format(
            Locale.ROOT,
            "<rect class='%s' x='%d' y='%d' width='%d' height='%d'/>\n",
            style,
            x,
            y,
            width,
            height));
  }

  private void text(String style, int x, int y, String words) {
    String escaped = words.replace("&", "&amp;").replace("<", "&lt;");
    svg.append(
        String.format(
            Locale.ROOT, "<text class='%s' x='%d' y='%d'>%s</text>\n", style, x, y, escaped));
  }
}
