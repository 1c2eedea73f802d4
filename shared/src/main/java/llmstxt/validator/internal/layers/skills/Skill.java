package llmstxt.validator.internal.layers.skills;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.OfferTrials;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.JsonDocuments;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.Yaml;
import okhttp3.HttpUrl;

/** One entry of the index. Its text is data: nothing in it is run, or written anywhere. */
record Skill(JsonNode entry, HttpUrl index, Consumer<Obstacle> remarks) {
  private static final Pattern NAME = Pattern.compile("(?!-|.*--|.*-$)[a-z0-9-]{1,64}");
  private static final Pattern DIGEST = Pattern.compile("sha256:[0-9a-f]{64}");
  private static final Pattern PLAIN_FIELD =
      Pattern.compile("(?m)^([\\w-]++:\\h++)([^\\s\"'|>\\[{].*+(?:\\R\\h++\\S.*+)*+)");
  private static final String ACCEPT =
      "text/markdown, text/plain, application/gzip, application/zip, */*;q=0.5";

  private String field(String name) {
    return Json.string(entry.path(name));
  }

  /**
   * {@code isOlder} is whether the entry is of version 0.1.0, which has a folder in place of an
   * address and a digest.
   */
  SignalEvidence.Offer attempt(JsonDocuments documents, boolean isOlder) {
    String name = field("name");
    if (!isOlder && !field("type").matches("|skill-md|archive")) {
      return SignalEvidence.Offer.declared(
          name,
          Reason.TYPE_UNKNOWN,
          index,
          Message.of("lists {} with the type {}, which clients skip", name, field("type")));
    }
    HttpUrl url = Urls.resolve(index, isOlder ? name + "/SKILL.md" : field("url"));
    if (!name.isEmpty() && (name.length() > Limits.QUOTE_LENGTH || !NAME.matcher(name).matches())) {
      String better = Texts.lower(name).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
      return SignalEvidence.Offer.broken(
          name,
          Reason.INDEX_INVALID,
          index,
          Message.of(
              "lists {}, but a name may have only up to 64 lower-case letters, digits and single"
                  + " hyphens{}",
              name,
              NAME.matcher(better).matches() ? Message.of(", as in {}", better) : Message.of("")));
    }
    String lack =
        name.isEmpty()
            ? "a name"
            : field("description").isBlank()
                ? "a description"
                : isOlder
                    ? null
                    : field("type").isEmpty()
                        ? "a type"
                        : url == null || field("url").isBlank()
                            ? "a web address"
                            : DIGEST.matcher(field("digest")).matches()
                                ? null
                                : "a digest of sha256: and 64 lower-case hex digits";
    if (lack != null) {
      return SignalEvidence.Offer.broken(
          name,
          Reason.INDEX_INVALID,
          index,
          Message.of("lists {} without {}", name, Message.of(lack)));
    }
    Fetched fetched =
        documents.ask(
            Request.get(requireNonNull(url), Limits.OFFER_BYTES).header("Accept", ACCEPT), "");
    return SignalEvidence.Offer.of(
        name,
        OfferTrials.orElse(fetched.outcome(), Reason.SKILL_MISSING)
            .then(answer -> judge(answer, fetched.html() != null, isOlder)));
  }

  private Outcome<Message> judge(Answer.Served answer, boolean isPage, boolean isOlder) {
    HttpUrl url = answer.asked();
    if (isPage) {
      return Outcome.no(
          Obstacle.of(Reason.SKILL_MISSING, url, "answers with a page, not the skill"));
    }
    if (answer.truncated()) {
      return Outcome.unknown(Obstacle.tooLarge(answer.asked()));
    }
    String digest = "sha256:" + okio.ByteString.of(answer.body()).sha256().hex();
    if (!isOlder && !digest.equals(field("digest"))) {
      return Outcome.no(
          Obstacle.of(
              Reason.DIGEST_MISMATCH,
              url,
              Message.of("has the digest {}, not the one that the index gives", digest)));
    }
    return (field("type").equals("archive")
            ? SkillArchive.skillFile(answer.body(), url)
            : Outcome.yes(answer.body()))
        .then(bytes -> frontMatter(Bodies.text(bytes), url))
        .map(
            sound ->
                Message.of(
                    isOlder
                        ? "The skill {} can be read. Its index has no digest for it."
                        : "The skill {} matches its digest, and can be read.",
                    field("name")));
  }

  private Outcome<Map<?, ?>> frontMatter(String text, HttpUrl url) {
    Map<?, ?> strict = Yaml.frontMatter(text);
    Map<?, ?> fields = strict.isEmpty() ? Yaml.frontMatter(withQuotes(text)) : strict;
    if (Markdown.frontMatter(text).isEmpty() && text.startsWith("---") && text.contains("\n---")) {
      return Outcome.unknown(
          Obstacle.of(Reason.TOO_LARGE, url, "has more front matter than this checker reads"));
    }
    if (Yaml.string(fields, "name").isBlank() || Yaml.string(fields, "description").isBlank()) {
      return Outcome.no(
          Obstacle.of(
              Reason.SKILL_INVALID,
              url,
              "has no front matter in valid YAML with a name and a description"));
    }
    if (strict.isEmpty()) {
      remarks.accept(
          Obstacle.of(Reason.SKILL_UNQUOTED, url, "has a colon in a value that is not in quotes"));
    }
    Stream.of("name", "description")
        .filter(key -> !Texts.letters(Yaml.string(fields, key)).equals(Texts.letters(field(key))))
        .forEach(
            key ->
                remarks.accept(
                    Obstacle.of(
                        Reason.SKILL_DIFFERS,
                        url,
                        Message.of("has another " + key + " than its entry in the index"))));
    return Outcome.yes(fields);
  }

  /** The front matter as lenient clients read it: a plain value with a colon is one string. */
  private static String withQuotes(String text) {
    return PLAIN_FIELD
        .matcher(Markdown.frontMatter(text))
        .replaceAll(
            field ->
                Matcher.quoteReplacement(
                    field.group(2).contains(":")
                        ? field.group(1) + "'" + field.group(2).strip().replace("'", "''") + "'"
                        : field.group()));
  }
}
