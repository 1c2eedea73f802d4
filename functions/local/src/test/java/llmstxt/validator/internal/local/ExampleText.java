package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.internal.rules.Example;
import llmstxt.validator.internal.rules.Reply;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;

/** A rule's example, as Markdown. */
final class ExampleText {
  private static final int HEADER_LENGTH = 60;

  private ExampleText() {}

  static String of(Example example) {
    return (example.given().isEmpty() ? "" : part("Given", example.given()))
        + part(
            example.setting() == Example.Setting.DRAFT_WITHOUT_URL
                ? "Fault, in a draft with no URL"
                : example.setting() == Example.Setting.SITE_WITH_TRY
                    ? "Fault, with `--try`"
                    : "Fault",
            example.fault())
        + part("Cure", example.cure());
  }

  private static String part(String label, List<Reply> replies) {
    return "\n*" + label + ":* " + replies.stream().map(ExampleText::of).collect(joining("\n"));
  }

  private static String of(Reply reply) {
    List<String> facts = new ArrayList<>();
    if (reply.status() != 200) {
      facts.add("answers " + reply.status());
    }
    reply
        .headers()
        .forEach(
            header ->
                facts.add("is sent with " + Markdown.code(Texts.clean(header, HEADER_LENGTH))));
    if (!reply.charset().equals(UTF_8)) {
      facts.add("is saved as " + reply.charset().name());
    }
    String what =
        switch (reply.kind()) {
          case AGENT -> "is a working A2A server";
          case MCP_SERVER -> "is an MCP server whose list of tools is";
          case NO_ANSWER -> "never answers";
          case NO_CONNECTION -> "drops the connection";
          case LINKS -> "has in a section";
          default -> !reply.body().isEmpty() ? "holds" : reply.status() == 200 ? "is empty" : "";
        };
    if (!what.isEmpty()) {
      facts.add(what);
    }
    String subject =
        reply.address().equals("*") ? "every other address" : Markdown.code(reply.address());
    return subject
        + (reply.accept().isEmpty() ? " " : ", asked for " + Markdown.code(reply.accept()) + ", ")
        + String.join(", and ", facts)
        + (reply.body().isEmpty() ? ".\n" : ":\n\n" + block(reply));
  }

  private static String block(Reply reply) {
    String fence = reply.body().contains("```") ? "````" : "```";
    String language =
        reply.kind() == Reply.Kind.LINKS
            ? "markdown"
            : reply.kind() == Reply.Kind.MCP_SERVER ? "json" : Texts.id(reply.kind());
    return fence
        + language
        + "\n"
        + reply.body()
        + "\n"
        + fence
        + "\n"
        + (reply.times() == 0
            ? ""
            : "\nAfter that, "
                + Markdown.code(reply.filler().strip())
                + " follows "
                + Texts.count(reply.times(), "time")
                + ".\n");
  }
}
