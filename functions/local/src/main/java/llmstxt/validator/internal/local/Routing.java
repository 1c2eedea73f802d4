package llmstxt.validator.internal.local;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.MappedTransport;
import llmstxt.validator.internal.fetch.Offline;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import picocli.CommandLine.Option;

/** The flags that say where a site's addresses are asked. */
final class Routing {
  @Option(
      names = "--offline",
      description =
          "Ask no server but those of --map. Other links outside the folder stay unchecked.")
  private boolean isOffline;

  @Option(
      names = "--map",
      paramLabel = "FROM=TO",
      description =
          "Ask addresses that start with FROM at TO, such as a preview server. Repeatable.")
  private List<String> maps = new ArrayList<>();

  private List<MappedTransport.Mapping> mappings() {
    return maps.stream()
        .map(
            map -> {
              List<HttpUrl> ends =
                  Stream.of(map.split("=", 2))
                      .map(end -> Urls.resolve(null, end.strip()))
                      .filter(Objects::nonNull)
                      .toList();
              if (ends.size() < 2) {
                throw new InvalidInputException(
                    "option-invalid",
                    "--map takes two whole addresses, as in"
                        + " https://example.com/=http://localhost:3000/, not "
                        + Texts.quote(map)
                        + ".");
              }
              return new MappedTransport.Mapping(
                  asDirectory(ends.get(0)), asDirectory(ends.get(1)));
            })
        .toList();
  }

  static HttpUrl asDirectory(HttpUrl url) {
    return url.newBuilder()
        .encodedPath(url.encodedPath().replaceFirst("/?$", "/"))
        .query(null)
        .build();
  }

  /**
   * {@code trust} lets an environment fetch the hosts of some addresses: here the named ones, and
   * the previews if {@code trustsMaps}.
   */
  Environment apply(
      List<String> named, boolean trustsMaps, Function<List<String>, Environment> trust) {
    List<MappedTransport.Mapping> mappings = mappings();

    Environment open =
        trust.apply(
            Stream.concat(
                    named.stream()
                        .filter(url -> !isOffline)
                        .filter(
                            url ->
                                mappings.stream()
                                    .noneMatch(
                                        mapping ->
                                            Urls.sameOrigin(
                                                mapping.from(), Target.parse(url).url()))),
                    mappings.stream()
                        .filter(mapping -> trustsMaps)
                        .map(mapping -> mapping.to().toString()))
                .toList());
    List<HttpUrl> previews = mappings.stream().map(MappedTransport.Mapping::to).toList();
    Environment direct =
        isOffline
            ? open.with(
                (Transport.Opener)
                    deadline -> new Offline(previews, open.transport().open(deadline)))
            : open;
    if (mappings.isEmpty()) {
      return direct;
    }
    requireOpen(mappings, direct);
    Browser browser = direct.browser();
    return direct
        .with(
            (Transport.Opener)
                deadline -> new MappedTransport(mappings, direct.transport().open(deadline)))
        .with(
            browser.equals(Browser.NONE)
                ? browser
                : new Browser() {
                  @Override
                  public Visit visit(HttpUrl url, Fetcher fetcher, Deadline deadline) {
                    return browser.visit(MappedTransport.map(mappings, url), fetcher, deadline);
                  }

                  @Override
                  public Visit visitAndRun(
                      HttpUrl url, Fetcher fetcher, Deadline deadline, Consent consent) {
                    return browser.visitAndRun(
                        MappedTransport.map(mappings, url), fetcher, deadline, consent);
                  }
                });
  }

  /** Otherwise every mapped link would be called dead. */
  private static void requireOpen(List<MappedTransport.Mapping> mappings, Environment direct) {
    try (Fetcher fetcher = new Fetcher(direct.transport(), Deadline.after(Limits.CONNECT_TIME))) {
      for (MappedTransport.Mapping mapping : mappings) {
        if (fetcher.isForbidden(mapping.to())) {
          throw new InvalidInputException(
              "option-invalid",
              "The map leads to "
                  + Texts.quote(mapping.to().host())
                  + ", which is not a public address. Only the command line may open one: give"
                  + " --map or --allow-address there.");
        }
      }
    }
  }

  boolean asksNoServer() {
    return isOffline && maps.isEmpty();
  }
}
