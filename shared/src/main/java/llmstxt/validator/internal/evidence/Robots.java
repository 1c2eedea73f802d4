package llmstxt.validator.internal.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** What one origin's robots.txt lets AI crawlers read. */
public final class Robots {
  private static final String OURS = "llms-txt-validator";

  private static final Pattern AGENTMAP =
      Pattern.compile("(?im)^[\\h\uFEFF]*+agentmap\\h*+:\\h*+([^\\s#]++)");

  private final HttpUrl url;
  private final byte[] body;
  private final transient Map<SimpleRobotRules, List<String>> crawlers = new LinkedHashMap<>();
  private final transient BaseRobotRules ours;

  @JsonCreator
  public Robots(@JsonProperty("url") HttpUrl url, @JsonProperty("body") byte[] body) {
    this.url = url;
    this.body = body;
    for (String crawler : Crawlers.readers()) {
      crawlers.computeIfAbsent(parse(crawler), rules -> new ArrayList<>()).add(crawler);
    }
    ours = parse(OURS);
  }

  private SimpleRobotRules parse(String crawler) {
    // Past its own maximum, the parser takes a long Crawl-delay to forbid everything.
    return new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
        .parseContent(url.toString(), body, "text/plain", List.of(Texts.lower(crawler)));
  }

  /** The agents that work for a user or for a search, and may not read this address. */
  public List<String> shutOutOf(HttpUrl address) {
    List<String> names = new ArrayList<>();
    if (Urls.sameOrigin(url, address)) {
      crawlers.forEach(
          (rules, group) ->
              names.addAll(
                  rules.isAllowAll() || rules.isAllowed(address.toString()) ? List.of() : group));
    }
    return names;
  }

  /** How many rules one call of {@link #shutOutOf} may have to try. */
  public int ruleCount() {
    return crawlers.keySet().stream().mapToInt(rules -> rules.getRobotRules().size()).sum();
  }

  public boolean allowsUs(HttpUrl address) {
    return ours.isAllowed(address.toString());
  }

  /** The catalogs that "Agentmap:" lines name. */
  public Stream<HttpUrl> agentmaps() {
    return AGENTMAP
        .matcher(new String(body, UTF_8))
        .results()
        .map(line -> Urls.resolve(url, line.group(1)))
        .filter(Objects::nonNull);
  }

  public List<String> sitemaps() {
    return ours.getSitemaps();
  }
}
