package llmstxt.validator.internal.browser;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.text.JsLexer;

/**
 * What the text of one submit listener shows. It is not run, and the functions that it calls are
 * not followed.
 *
 * @param code the source without its comments and strings
 */
record SubmitListener(String source, String code, boolean isOnForm) {
  private static final int LONGEST = 50_000;
  private static final Pattern ANSWER =
      Pattern.compile("\\.\\s*+respondWith\\s*+(?:\\?\\.\\s*+)?\\(");
  private static final Pattern CANCEL =
      Pattern.compile("preventDefault|returnValue|\\breturn\\b(?!\\s*+[;}])");

  private static final Pattern CONDITION = Pattern.compile("\\bif\\b|&&|\\|\\||\\?(?!\\.)");

  /** The first parameter, which is the event. It is empty if there is none. */
  private static final Pattern PARAMETER =
      Pattern.compile(
          "(?:async\\b\\s*+)?(?:([\\w$]++)\\s*+=>|[\\w$\\s]*+\\(\\s*+([\\w$]*+)\\s*+[,)])");

  static SubmitListener of(String source, boolean isOnForm) {
    // One that is too long to read counts as one whose code is hidden.
    return new SubmitListener(
        source, source.length() > LONGEST ? "" : new JsLexer(source).code(), isOnForm);
  }

  /**
   * Whether it calls respondWith. After an await that is too late, since the listener has returned.
   */
  boolean answers() {
    Matcher call = ANSWER.matcher(code);
    if (!call.find()) {
      return false;
    }
    String before = code.substring(0, call.start());
    return !(before.lastIndexOf("async") == 0 && before.matches("(?s).*\\bawait\\b.*"));
  }

  /**
   * Whether other code may get the event from it, as it does from a framework's wrapper. Turbo adds
   * its real listener only during the submit.
   */
  boolean passesEventOn() {
    Matcher head = PARAMETER.matcher(code);
    if (!head.lookingAt()
        || code.contains("arguments")
        || code.contains("addEventListener")
        || code.contains("[native code]")) {
      return true;
    }
    String event = requireNonNullElse(head.group(1), head.group(2));
    return Pattern.compile(
            "(?<![\\w$.])"
                + Pattern.quote(event.isEmpty() ? "event" : event)
                + "(?![\\w$]|\\s*+[.:]|\\?\\.)")
        .matcher(code)
        .find(head.end());
  }

  /** Whether it cancels every submit, and not only one that is invalid, say. */
  boolean alwaysCancels() {
    Matcher cancel = CANCEL.matcher(code);
    return cancel.find()
        && !CONDITION.matcher(code).region(0, cancel.start()).find()
        && (!cancel.group().equals("return") || code.startsWith(" false", cancel.end()));
  }

  /** respondWith throws unless the submit was cancelled. */
  boolean preventsDefault() {
    return code.contains("preventDefault") || passesEventOn();
  }

  /** An onsubmit handler cancels by returning false. */
  boolean mayCancel() {
    return passesEventOn()
        || answers()
        || (isOnForm ? CANCEL.matcher(code).find() : code.contains("preventDefault"));
  }
}
