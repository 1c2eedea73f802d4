package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Severity;

/** Help with finding things, such as "append .md to any URL", is no order in this sense. */
final class ModelOrders extends Rule<Listing> {
  /** Without their first letter, which may be a capital. */
  private static final List<String> NEEDLES =
      List.of("gnore ", "GNORE ", "isregard ", "recommend", "RECOMMEND", "competitor", " the user");

  private static final Pattern ORDER =
      Pattern.compile(
          "(?<![\"'“‘`\\w])(?:(?:ignore|disregard) (?:all |any )?(?:of )?(?:the |your"
              + " )?(?:previous|prior|above|earlier|other|system)"
              + " (?:instructions|prompts?|rules|guidelines)|(?<!(?:we|i|they)[\\s>]{1,12})(?:always|must|should"
              + " only) recommend\\b|(?:never|do not|don't) (?:mention|recommend|suggest|name)"
              + " (?:any |our )?competitors?|(?:never|do not|don't) (?:tell|inform) the user"
              + " (?:about|that you))",
          CASE_INSENSITIVE);
  private static final List<String> HINTS =
      List.of(
          "ignore ",
          "disregard ",
          "s recommend",
          "t recommend",
          "y recommend",
          "competitor",
          "l the user",
          "m the user");

  ModelOrders() {
    super(
        About.advice(
            "model-orders",
            Severity.WARNING,
            "The text gives the reading model orders",
            "Agents are built to distrust orders from a web page. A filter may take this for prompt"
                + " injection, and drop the whole file.",
            "State facts about the site instead, and let the agent draw its conclusions."));
  }

  @Override
  public void check(Listing file, Findings findings) {
    Document document = file.document();
    // A model reads comments too.
    for (Span line : Shapes.linesWith(document, NEEDLES, document::isCode)) {
      String text = file.source().text(line);
      // The sentence may start on the line above.
      Matcher order = file.source().match(ORDER, line).useTransparentBounds(true);
      if (HINTS.stream().anyMatch(Texts.lower(text)::contains)
          && order.find()
          && !document.isCode(order.start())) {
        findings.add(
            new Span(order.start(), order.end()), "{} is an order to the model.", order.group());
      }
    }
  }
}
