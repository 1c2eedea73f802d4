package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. */
public final class FileRules {
  public static final List<Rule<NoFile>> MISSING =
      Stream.concat(NotReadable.ALL.stream(), Stream.<Rule<NoFile>>of(new FileElsewhere()))
          .toList();

  public static final List<Rule<Listing>> SERVING =
      List.of(
          new FileEmpty(),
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
          new DescribedByBroken(),
          new FullFileUnlinked());

  private FileRules() {}
}
