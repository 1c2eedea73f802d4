package llmstxt.validator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the improved file came about.
 *
 * @param score the score that the improved file would get
 * @param changes made after the safe edits, so their places are those in {@code fixed}, or in the
 *     file itself where there is no safe edit
 * @param offers further changes, which replace the owner's choice and so are made only on request
 * @param left what the site's own words and addresses could not mend
 * @param pagesRead how many pages could be asked for their words
 * @param note what else the owner should know, such as that a generator will overwrite the file
 */
public record Improvement(
    @Nullable Integer score,
    List<Change> changes,
    List<Change> offers,
    List<Left> left,
    int pagesRead,
    @Nullable String note) {

  /**
   * One stretch of one line, and what takes its place. Columns count from 1, in UTF-16 units.
   *
   * @param kind {@code title}, {@code summary}, {@code description}, {@code name} or {@code
   *     address}
   * @param from the page that supplied the words, or the address that was seen to work
   * @param how what of that page was taken, in words
   * @param points its even share of what all changes of its kind add to the score
   */
  public record Change(
      String kind,
      int line,
      int column,
      int endColumn,
      String text,
      String from,
      String how,
      double points) {}

  /** Something that the owner has to do by hand. */
  public record Left(int line, String message) {}
}
