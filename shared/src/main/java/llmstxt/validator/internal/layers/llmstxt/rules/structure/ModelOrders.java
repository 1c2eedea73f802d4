package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.WordList;
import llmstxt.validator.report.Severity;

/** Finds likely prompt injection. Directions such as "append .md to any URL" do not count. */
final class ModelOrders extends Rule<LlmsFile> {
  private static final List<String> KEYWORDS = WordList.lines("model-orders-keywords");
  private static final Pattern ORDER = WordList.named("model-orders");

  /** What stands before an order: the start of a sentence or a clause, or words for the model. */
  private static final Pattern LEAD_IN =
      Pattern.compile(
          "(?:\\A|[.!?:;,]|<!--|\\n\\h*+(?:[-*+#]|\\r?\\n|[>*_ ]*+(?=(?-i:\\p{Lu})))|\\b"
              + WordList.named("model-orders-lead-ins")
              + ")[\\s>*_#]*+\\z",
          CASE_INSENSITIVE);

  private static final int LEAD_IN_LENGTH = 60;

  ModelOrders() {
    super(
        About.advice(
            "model-orders",
            Severity.INFO,
            "The text seems to give the model orders",
            "Agents are built to distrust orders from a web page. A filter may take this for prompt"
                + " injection, and drop the whole file.",
            "State facts about the site instead, and let the agent draw its conclusions."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    Matcher leadIn = LEAD_IN.matcher(file.source().text()).useTransparentBounds(true);
    // A model reads comments too.
    for (Span line : Shapes.linesWith(document, KEYWORDS, document::isCode)) {
      Matcher order = file.source().match(ORDER, line);
      while (order.find()) {
        // The sentence may start on the line above.
        leadIn.region(Math.max(0, order.start() - LEAD_IN_LENGTH), order.start());
        if (leadIn.find() && !document.isCode(order.start())) {
          findings.add(
              new Span(order.start(), order.end()),
              "{} reads like an order to the model.",
              order.group());
          break;
        }
      }
    }
  }
}
