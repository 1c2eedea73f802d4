package llmstxt.validator.internal.text;

import java.util.regex.Pattern;

/** Keeps a site's words from becoming commands to the CI runner that logs them. */
public final class CiLog {
  /** GitHub, Azure and TeamCity obey these anywhere in a line. */
  private static final Pattern BRACKETED = Pattern.compile("#(#(?:vso|teamcity)?\\[)");

  /** GitHub obeys this at a line's start. */
  private static final Pattern COLONS = Pattern.compile("(?m)^(\\h*+:)(?=:)");

  private CiLog() {}

  /** The text, with a space inside the mark of each command. */
  public static String text(String text) {
    return COLONS.matcher(BRACKETED.matcher(text).replaceAll("# $1")).replaceAll("$1 ");
  }

  /** JSON that means the same. */
  public static String json(String json) {
    return BRACKETED.matcher(json).replaceAll("\\\\u0023$1");
  }
}
