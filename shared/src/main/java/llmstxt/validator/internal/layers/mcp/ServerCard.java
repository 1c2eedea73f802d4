package llmstxt.validator.internal.layers.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** A server card in any of its drafts' shapes. Only its endpoints matter. */
record ServerCard(JsonNode json, HttpUrl url) {
  static final List<String> KEYS =
      List.of(
          "remotes",
          "transport",
          "transports",
          "serverInfo",
          "mcpServers",
          "servers",
          "url",
          "endpoint",
          "packages",
          "$schema",
          "name");
  private static final List<String> ADDRESS_KEYS =
      List.of("endpoint", "url", "serverUrl", "server_url");

  /** {@code wantsHeaders} is whether the card says that a client must send some, such as a key. */
  record Remote(String name, String type, String address, HttpUrl card, boolean wantsHeaders) {}

  private String name() {
    return Stream.of(json.path("title"), json.path("name"), json.at("/serverInfo/name"))
        .map(Json::string)
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("The server");
  }

  /** The card's own "url" counts last, since it is often the project's home page. */
  List<Remote> remotes() {
    List<Remote> listed =
        Stream.concat(
                Stream.of(json.path("transport")),
                Stream.of("remotes", "transports", "servers", "mcpServers")
                    .flatMap(key -> json.path(key).valueStream()))
            .flatMap(this::remote)
            .toList();
    return listed.isEmpty() ? remote(json).toList() : listed;
  }

  private Stream<Remote> remote(JsonNode node) {
    String type =
        Stream.of(node.path("transport"), node.at("/transport/type"), node.path("type"))
            .map(Json::string)
            .filter(word -> !word.isEmpty())
            .findFirst()
            .orElse("");
    return ADDRESS_KEYS.stream()
        .map(key -> Json.string(node.path(key)))
        .filter(address -> !address.isBlank())
        .limit(1)
        .map(
            address ->
                new Remote(
                    name(),
                    Texts.lower(type),
                    address,
                    url,
                    !node.path("headers").isEmpty()
                        || json.at("/authentication/required").asBoolean()));
  }

  /** What there is to say of a card that names no endpoint. */
  Optional<SignalEvidence.Offer> withoutRemote() {
    if (json.isMissingNode()) {
      return Optional.of(
          SignalEvidence.Offer.broken(
              name(), Reason.CARD_UNREADABLE, url, Message.of("is not valid JSON")));
    }
    return remotes().isEmpty()
        ? Optional.of(
            SignalEvidence.Offer.declared(
                name(), Reason.NO_REMOTE, url, Message.of("names no endpoint")))
        : Optional.empty();
  }
}
