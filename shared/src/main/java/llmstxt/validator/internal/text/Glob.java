package llmstxt.validator.internal.text;

import static java.util.stream.Collectors.joining;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A pattern in which "*" stands for any characters, slashes too. */
public final class Glob {
  private Glob() {}

  public static Predicate<String> of(String glob) {
    return Pattern.compile(
            Stream.of(glob.split("\\*+", -1)).map(Pattern::quote).collect(joining(".*")))
        .asMatchPredicate();
  }
}
