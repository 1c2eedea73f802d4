package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.rules.Reply;

/** The cards of this package's examples. */
final class Cards {
  static final String PATH = "/.well-known/agent-card.json";
  static final Reply AGENT = Reply.of("/a2a", Reply.Kind.AGENT, "");

  static final Reply KNOWS_NO_METHOD =
      Reply.of(
          "/a2a",
          Reply.Kind.JSON,
          "{\"jsonrpc\": \"2.0\", \"error\": {\"code\": -32601, \"message\": \"No such method\"}}");

  /** As little as leads to an endpoint. */
  static final String BARE = "{\"name\": \"Tide\", \"url\": \"https://tide.example/a2a\"}";

  private Cards() {}

  static Reply of(String json) {
    return Reply.of(PATH, Reply.Kind.JSON, json);
  }
}
