package llmstxt.validator.internal.layers.a2a.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import llmstxt.validator.internal.text.Json;

/** Another site's A2A card, read leniently: rules say what it lacks. */
public record AgentCard(JsonNode json) {
  public static final String V0_3 = "0.3";
  public static final String V1 = "1.0";

  /**
   * One way to reach the agent.
   *
   * @param field where the card declares it
   * @param version {@link #V0_3} or {@link #V1}: the generation to speak there
   * @param namesVersion false where the card leaves it open, and {@code version} is a guess
   */
  public record Endpoint(
      String field,
      String url,
      String binding,
      String version,
      boolean namesVersion,
      String tenant) {
    /** The same endpoint, spoken to in the other generation. */
    public Endpoint inOtherVersion() {
      return new Endpoint(field, url, binding, isV1() ? V0_3 : V1, namesVersion, tenant);
    }

    public boolean isV1() {
      return version.equals(V1);
    }

    public boolean isJsonRpc() {
      return binding.equalsIgnoreCase("JSONRPC");
    }

    public boolean isRest() {
      return binding.equalsIgnoreCase("HTTP+JSON");
    }
  }

  public AgentCard {
    json = json.deepCopy();
  }

  public String name() {
    return Json.string(json.path("name"));
  }

  public boolean claimsV1() {
    return json.has("supportedInterfaces")
        || Json.string(json.path("protocolVersion")).startsWith("1");
  }

  /** A card that claims nothing is held to 0.3, as clients would hold it. */
  public boolean claimsV03() {
    return !claimsV1()
        || (json.has("url") && Json.string(json.path("protocolVersion")).startsWith("0"));
  }

  public List<String> versions() {
    return claimsV03() && claimsV1() ? List.of(V0_3, V1) : List.of(claimsV1() ? V1 : V0_3);
  }

  /** The first example that a skill gives of what to ask. */
  public Optional<String> example() {
    return json.path("skills")
        .valueStream()
        .flatMap(skill -> skill.path("examples").valueStream())
        .map(Json::string)
        .filter(text -> !text.isBlank())
        .findFirst();
  }

  public boolean demandsCredentials() {
    return !json.path("security").isEmpty() || !json.path("securityRequirements").isEmpty();
  }

  /** The distinct endpoints, the preferred one first. */
  public List<Endpoint> endpoints() {
    Map<List<String>, Endpoint> all = new LinkedHashMap<>();
    Consumer<Endpoint> add =
        endpoint -> {
          if (!endpoint.url().isBlank()) {
            all.putIfAbsent(
                List.of(endpoint.url(), endpoint.binding(), endpoint.version()), endpoint);
          }
        };
    JsonNode current = json.path("supportedInterfaces");
    for (int i = 0; current.isArray() && i < current.size(); i++) {
      JsonNode one = current.path(i);
      add.accept(
          new Endpoint(
              "supportedInterfaces[" + i + "].url",
              Json.string(one.path("url")),
              binding(one.path(one.has("protocolBinding") ? "protocolBinding" : "transport")),
              Json.string(one.path("protocolVersion")).startsWith("0") ? V0_3 : V1,
              !Json.string(one.path("protocolVersion")).isEmpty(),
              Json.string(one.path("tenant"))));
    }
    String version = Json.string(json.path("protocolVersion")).startsWith("1") ? V1 : V0_3;
    boolean isNamed = !Json.string(json.path("protocolVersion")).isEmpty();
    add.accept(
        new Endpoint(
            "url",
            Json.string(json.path("url")),
            binding(json.path("preferredTransport")),
            version,
            isNamed,
            ""));
    JsonNode older = json.path("additionalInterfaces");
    for (int i = 0; older.isArray() && i < older.size(); i++) {
      add.accept(
          new Endpoint(
              "additionalInterfaces[" + i + "].url",
              Json.string(older.path(i).path("url")),
              binding(older.path(i).path("transport")),
              version,
              isNamed,
              ""));
    }
    return List.copyOf(all.values());
  }

  private static String binding(JsonNode name) {
    return Json.string(name).isEmpty() ? "JSONRPC" : Json.string(name);
  }
}
