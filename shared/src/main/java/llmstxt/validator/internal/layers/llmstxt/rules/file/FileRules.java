package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.List;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. */
public final class FileRules {
  public static final List<Rule<LlmsTxtEvidence>> MISSING = NotReadable.ALL;

  public static final List<Rule<LlmsTxtEvidence>> SEARCH =
      List.of(new FileElsewhere(), new DescribedByBroken());

  public static final List<Rule<LlmsFile>> SERVING =
      List.of(
          new FileEmpty(),
          new FileNotMarkdown(),
          new FileFenced(),
          new FileFullText(),
          new FileTooLarge(),
          new FileTooComplex(),
          new FileLarge(),
          new WrongContentType(),
          new CharsetMissing(),
          new CharsetWrong(),
          new InvalidUtf8(),
          new NotUtf8(),
          new GarbledText(),
          new InvisibleCharacter(),
          new RobotsBlocksFile(),
          new RobotsBlocksLinks(),
          new FullFileUnlinked(),
          new FullFileHollow());

  private FileRules() {}
}
