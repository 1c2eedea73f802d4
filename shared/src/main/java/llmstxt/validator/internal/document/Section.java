package llmstxt.validator.internal.document;

import java.util.List;

/** An H2, or an H1 after the title, with the blocks up to the next one. */
public record Section(Block heading, List<Block> body) {
  /** Whether it is a file list in the specification's sense. */
  public boolean isH2() {
    return heading.level() == 2;
  }
}
