package llmstxt.validator.internal.layers.skills;

import java.util.List;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.SignalRule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

/** The findings about Agent Skills. */
final class SkillRules {

  static final List<SignalRule> ALL =
      List.of(
          new SignalRule(
              About.spec(
                      "skills-index-invalid",
                      Severity.ERROR,
                      "The index of skills is not valid",
                      "Clients skip an entry that they cannot read.",
                      "Correct the field that the message names. A name is in lower case, and the"
                          + " same in the index and in SKILL.md. Each entry also needs a type, a"
                          + " description, a url and a digest.")
                  .in(Layer.SKILLS),
              Reason.INDEX_INVALID),
          new SignalRule(
              About.spec(
                      "skill-missing",
                      Severity.ERROR,
                      "A listed skill is not there",
                      "An agent that chooses it cannot install it.",
                      "Publish the skill at that address, or remove it from the index.")
                  .many("{} listed skills are not there")
                  .in(Layer.SKILLS),
              Reason.SKILL_MISSING),
          new SignalRule(
              About.spec(
                      "skill-digest-mismatch",
                      Severity.ERROR,
                      "A skill does not match its digest",
                      "Clients must refuse it, since it may have been tampered with.",
                      "Take the digest of the file as it is served, in each build. A change of line"
                          + " endings changes it too.")
                  .many("{} skills do not match their digests")
                  .in(Layer.SKILLS),
              Reason.DIGEST_MISMATCH),
          new SignalRule(
              About.spec(
                      "skill-invalid",
                      Severity.ERROR,
                      "A skill cannot be loaded",
                      "An agent needs its SKILL.md, and refuses an archive that would write outside"
                          + " its folder.",
                      "Start SKILL.md with YAML that has a name and a description. In an archive,"
                          + " put it at the root, and keep every path inside.")
                  .many("{} skills cannot be loaded")
                  .in(Layer.SKILLS),
              Reason.SKILL_INVALID),
          new SignalRule(
              About.spec(
                      "skill-unquoted-colon",
                      Severity.WARNING,
                      "A skill's front matter has an unquoted colon",
                      "That is not valid YAML. Some clients accept it, and strict ones skip the"
                          + " skill.",
                      "Put the value in double quotes, and take the digest anew.")
                  .many("{} skills have an unquoted colon")
                  .in(Layer.SKILLS),
              Reason.SKILL_UNQUOTED),
          new SignalRule(
              About.advice(
                      "skill-differs",
                      Severity.WARNING,
                      "A skill and its entry in the index differ",
                      "An agent chooses a skill by the index, and then gets something else.",
                      "Write the index from each skill's own front matter.")
                  .in(Layer.SKILLS),
              Reason.SKILL_DIFFERS),
          new SignalRule(
              About.advice(
                      "skills-index-unusual",
                      Severity.WARNING,
                      "Clients may ignore the index of skills",
                      "They read only the versions and the types that they know.",
                      "Serve the index at "
                          + SkillsLayer.PATH
                          + " with the \"$schema\" of version 0.2.0, and list at least one skill,"
                          + " of the type skill-md or archive.")
                  .in(Layer.SKILLS),
              Reason.INDEX_OUTDATED,
              Reason.SCHEMA_UNKNOWN,
              Reason.TYPE_UNKNOWN,
              Reason.NOTHING_LISTED));

  private SkillRules() {}
}
