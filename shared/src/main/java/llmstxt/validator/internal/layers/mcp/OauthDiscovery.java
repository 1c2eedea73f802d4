package llmstxt.validator.internal.layers.mcp;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.JsonDocuments;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;

/**
 * Looks for the metadata from which a client learns how to log in to a server. It never logs in.
 */
record OauthDiscovery(JsonDocuments documents, HttpUrl endpoint) {
  private static final Pattern NAMED =
      Pattern.compile("resource_metadata\\s*+=\\s*+\"?([^\"\\s,]++)");
  private static final String RESOURCE = "/.well-known/oauth-protected-resource";

  /** Where servers of MCP 2025-03-26 have it. */
  private static final String OLDER = "/.well-known/oauth-authorization-server";

  private static final List<String> KEYS =
      List.of("authorization_servers", "authorization_endpoint");

  /** Empty if there is such metadata, or may be. */
  Optional<Obstacle> fault(Answer.Served refusal) {
    Matcher named = NAMED.matcher(String.join(",", refusal.headers().values("WWW-Authenticate")));
    HttpUrl given = named.find() ? Urls.resolve(endpoint, named.group(1)) : null;
    List<HttpUrl> places =
        given != null
            ? List.of(given, Urls.at(endpoint, OLDER))
            : Stream.of(RESOURCE + endpoint.encodedPath().replaceFirst("/$", ""), RESOURCE, OLDER)
                .map(path -> Urls.at(endpoint, path))
                .distinct()
                .toList();
    boolean isNowhere =
        Workers.map(places, url -> documents.ask(Purpose.WELL_KNOWN.request(url), "")).stream()
            .allMatch(
                answer ->
                    answer.status() == 401
                        || answer
                            .outcome()
                            .match(
                                found -> KEYS.stream().noneMatch(Json.parse(found.body())::has),
                                none -> true,
                                unknown -> false));
    return Optional.of(
            Obstacle.of(
                Reason.LOGIN_UNDISCOVERABLE,
                endpoint,
                given == null
                    ? Message.of("answers 401, and has no OAuth metadata that says how to log in")
                    : Message.of(
                        "answers 401, and names OAuth metadata at {}, which is not there", given)))
        .filter(fault -> isNowhere);
  }
}
