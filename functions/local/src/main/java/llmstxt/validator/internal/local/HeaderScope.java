package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The one origin that gets --header. It says which others were asked without it. */
final class HeaderScope {
  private static final int NAMED = 3;

  private final @Nullable String origin;
  private final Set<String> others = new ConcurrentSkipListSet<>();

  /** {@code sites} are the addresses that the call checks. */
  HeaderScope(List<String> sites) {
    List<String> origins = sites.stream().flatMap(HeaderScope::originOf).distinct().toList();
    if (origins.size() > 1) {
      throw CheckCommand.wrong(
          "--header goes to one origin only, and this call names "
              + origins.size()
              + ". Check each by itself.");
    }
    origin = origins.isEmpty() ? null : origins.get(0);
  }

  private static Stream<String> originOf(String site) {
    try {
      return Stream.of(Urls.origin(Target.parse(site).url()));
    } catch (InvalidInputException e) {
      // Its own check says what is wrong with it.
      return Stream.empty();
    }
  }

  void note(HttpUrl asked) {
    if (!Urls.origin(asked).equals(origin)) {
      others.add(Urls.origin(asked));
    }
  }

  void finish(Console console) {
    if (origin == null) {
      console.say("--header was sent nowhere, because no --url names its origin.");
    } else if (!others.isEmpty()) {
      console.say(
          "--header goes to "
              + origin
              + " alone. It was withheld from "
              + others.stream().limit(NAMED).collect(joining(", "))
              + (others.size() > NAMED ? " and " + (others.size() - NAMED) + " more." : "."));
    }
  }
}
