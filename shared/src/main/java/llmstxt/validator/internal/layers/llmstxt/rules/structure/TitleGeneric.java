package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;
import llmstxt.validator.report.Severity;

final class TitleGeneric extends Rule<LlmsFile> {
  private static final Pattern GENERIC =
      Pattern.compile(WordList.named("generic-titles") + "|[-=_*~ ]+", CASE_INSENSITIVE);

  TitleGeneric() {
    super(
        About.advice(
            "title-generic",
            Severity.INFO,
            "The title may not name the site",
            "An agent may hold several of these files at once, and tells them apart by their"
                + " titles.",
            "Put the name of the site or project in the title."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Block title = file.document().title();
    // The site may really be called that, as llmstxt.org is.
    if (title != null
        && GENERIC.matcher(title.text()).matches()
        && !file.document()
            .url()
            .host()
            .matches(
                "(?:www\\.)?" + Texts.lower(title.text()).replaceAll("[^a-z]", "") + "\\.[a-z]+")) {
      findings.add(title.span(), "The title {} could belong to any site.", title.text());
    }
  }
}
