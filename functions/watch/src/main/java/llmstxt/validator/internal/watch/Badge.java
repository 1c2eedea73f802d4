package llmstxt.validator.internal.watch;

import java.time.Instant;
import java.util.Locale;

/** The score as an image. It holds none of the site's words. */
final class Badge {
  private static final int LABEL_WIDTH = 58;
  private static final String GREY = "#6a6a6a";

  private Badge() {}

  static String of(WatchedSite site, Instant now) {
    return site.currentScore(now)
        .map(
            score ->
                of(score.toString(), score >= 90 ? "#17692f" : score >= 60 ? "#845200" : "#b0241a"))
        .orElseGet(() -> withoutScore(site.isPaused() ? "paused" : "unknown"));
  }

  static String withoutScore(String why) {
    return of(why, GREY);
  }

  private static String of(String text, String colour) {
    int width = 14 + 7 * text.length();
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="20" role="img" aria-label="llms.txt: %s">
        <rect width="100%%" height="20" rx="3" fill="%s"/><path d="M3 0h55v20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#444"/>
        <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
        <text x="29" y="14">llms.txt</text><text x="%d" y="14">%s</text></g>
        </svg>
        """,
        LABEL_WIDTH + width,
        text,
        colour,
        LABEL_WIDTH + width / 2,
        text);
  }
}
