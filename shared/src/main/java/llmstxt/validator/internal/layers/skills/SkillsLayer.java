package llmstxt.validator.internal.layers.skills;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.check.OfferTrials;
import llmstxt.validator.internal.check.SignalLayer;
import llmstxt.validator.internal.crawl.JsonDocuments;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Layer;
import okhttp3.HttpUrl;

/** Reads the index of Agent Skills, and fetches each skill as a client that installs it would. */
public final class SkillsLayer extends SignalLayer {
  static final String PATH = "/.well-known/agent-skills/index.json";
  static final String SCHEMA = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";
  private static final String OLDER_PATH = "/.well-known/skills/index.json";
  private static final String INDEX = "The index";

  public SkillsLayer() {
    super(
        new LayerCheck.Profile(
            Layer.SKILLS,
            "Agent Skills",
            "For coding agents",
            "This signal is optional. The specification is the draft of [Agent Skills"
                + " discovery](https://github.com/cloudflare/agent-skills-discovery-rfc), version"
                + " 0.2.0."),
        SkillRules.ALL,
        "Write a SKILL.md, and list it with its digest in " + PATH + ".");
  }

  @Override
  public SignalEvidence gather(CheckContext context) {
    HttpUrl site = context.target().url();
    JsonDocuments documents = new JsonDocuments(context.crawl());
    List<Outcome<JsonDocuments.Found>> places =
        Workers.map(
            List.of(PATH, OLDER_PATH),
            path -> documents.lookFor(Urls.at(site, path), "application/json", List.of("skills")));
    // While the current index may yet answer, an older one may be stale.
    Outcome<JsonDocuments.Found> index =
        places.get(0).unanswered().filter(Obstacle::mayPass).isPresent()
            ? places.get(0)
            : Outcome.any(places);
    List<Obstacle> remarks = new CopyOnWriteArrayList<>();
    List<SignalEvidence.Offer> offers =
        index instanceof Outcome.Yes<JsonDocuments.Found> found
            ? tryAll(found.value(), documents, remarks)
            : List.of();
    return new SignalEvidence(
        Urls.at(site, PATH),
        index.map(JsonDocuments.Found::url),
        offers,
        remarks.stream()
            .sorted(Comparator.comparing(remark -> remark.sentence().toString()))
            .toList(),
        documents.steps());
  }

  private static List<SignalEvidence.Offer> tryAll(
      JsonDocuments.Found index, JsonDocuments documents, List<Obstacle> remarks) {
    JsonNode skills = index.json().path("skills");
    String schema = Json.string(index.json().path("$schema"));
    if (!schema.isEmpty() && !schema.equals(SCHEMA)) {
      return List.of(
          SignalEvidence.Offer.declared(
              INDEX,
              Reason.SCHEMA_UNKNOWN,
              index.url(),
              Message.of("has the $schema {}, which this checker does not know", schema)));
    }
    if (!skills.isArray()) {
      return List.of(
          SignalEvidence.Offer.broken(
              INDEX,
              Reason.INDEX_INVALID,
              index.url(),
              Message.of("is not JSON with a list of skills")));
    }
    if (schema.isEmpty()) {
      remarks.add(
          Obstacle.of(
              Reason.INDEX_OUTDATED,
              index.url(),
              "has no $schema, so clients take it for version 0.1.0"));
    }
    return skills.isEmpty()
        ? List.of(
            SignalEvidence.Offer.declared(
                INDEX, Reason.NOTHING_LISTED, index.url(), Message.of("lists no skill")))
        : OfferTrials.tryEach(
            skills.valueStream().toList(),
            entry ->
                new Skill(entry, index.url(), remarks::add)
                    .attempt(documents, schema.isEmpty() && !entry.has("url")));
  }
}
