package llmstxt.validator.internal.text;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A sentence of ours with a stranger's words in it. Each {@code {}} takes an argument: a number or
 * another message as it is, anything else quoted and cut. It is put together only when shown.
 */
public final class Message {
  private final String template;
  private final Object[] arguments;

  private Message(String template, Object[] arguments) {
    this.template = template;
    this.arguments = arguments;
  }

  /** The template must be our own words. */
  public static Message of(String template, Object... arguments) {
    return new Message(template, arguments);
  }

  /** A message that was put together before it was stored. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Message stored(String text) {
    return of(text);
  }

  @JsonValue
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (Object argument : arguments) {
      int slot = template.indexOf("{}", from);
      text.append(template, from, slot).append(show(argument));
      from = slot + 2;
    }
    return text.append(template, from, template.length()).toString();
  }

  /** The stranger's words in it, without those of the messages that it holds. */
  public List<String> quoted() {
    return Stream.of(arguments)
        .filter(argument -> !(argument instanceof Integer || argument instanceof Message))
        .map(Object::toString)
        .toList();
  }

  private static String show(Object argument) {
    if (argument instanceof Integer number) {
      return number < 10_000 ? number.toString() : String.format(Locale.ROOT, "%,d", number);
    }
    return argument instanceof Message ? argument.toString() : Texts.quote(argument);
  }
}
