package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * A rule's fault and its cure, as what a small site serves. It is read from the rule's file in
 * docs/rules, where README.md describes the format.
 */
final class RuleExample {
  static final Path FOLDER = Programs.ROOT.resolve("docs/rules");

  /** How the example is checked. */
  enum Setting {
    SITE,
    BROWSER,
    TRY,
    DRAFT_WITHOUT_URL,
    OFFLINE_FOLDER
  }

  /** What is at an address. */
  enum Kind {
    FILE,
    AGENT,
    MCP_SERVER,
    NO_ANSWER,
    NO_CONNECTION
  }

  /** What one address answers. */
  static final class Reply {
    /** A path, a whole URL, or "*" for every address that the site does not have. */
    String address = "*";

    /** The type that a request must prefer to get this reply; "" for any request. */
    String accept = "";

    Kind kind = Kind.FILE;
    int status = 200;
    final Map<String, String> headers = new HashMap<>();
    String language = "text";
    String body = "";
    Charset charset = UTF_8;

    byte[] bytes() {
      return ((language.equals("html") ? "<!doctype html>" : "") + body).getBytes(charset);
    }
  }

  private static final Map<String, Setting> FAULT_LABELS =
      Map.of(
          "Fault:", Setting.SITE,
          "Fault, in a browser:", Setting.BROWSER,
          "Fault, with \"--try\":", Setting.TRY,
          "Fault, in a draft with no URL:", Setting.DRAFT_WITHOUT_URL,
          "Fault, in a folder checked offline:", Setting.OFFLINE_FOLDER);
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?:\"(?<address>\\S+)\"|[Ee]very other address)(?:, asked for \"(?<accept>\\S+)\",)?"
              + " (?<facts>.+)[.:]");
  private static final Pattern REPEAT =
      Pattern.compile("After that, the line \"(.+)\" follows ([\\d,]+) times\\.");
  private static final Pattern STATUS = Pattern.compile("answers (\\d{3})");
  private static final Pattern HEADER = Pattern.compile("is sent with \"([\\w-]+): (.+)\"");
  private static final Pattern ENCODING = Pattern.compile("is saved as (\\S+)");

  /** Puts code spans in quotation marks, as the patterns above expect. */
  private static final TextContentRenderer TEXT = TextContentRenderer.builder().build();

  final List<Reply> given = new ArrayList<>();
  final List<Reply> fault = new ArrayList<>();
  final List<Reply> cure = new ArrayList<>();
  Setting setting = Setting.SITE;

  /** The rule's file, without its title. */
  static String markdown(String rule) throws IOException {
    String text = Files.readString(FOLDER.resolve(rule + ".md")).replace("\r\n", "\n");
    String title = "# " + rule + "\n";
    assertThat(text).startsWith(title);
    return text.substring(title.length());
  }

  RuleExample(String markdown) {
    List<Reply> part = given;
    Node document = Parser.builder().build().parse(markdown);
    for (Node block = document.getFirstChild(); block != null; block = block.getNext()) {
      if (block instanceof FencedCodeBlock code) {
        last(part).language = code.getInfo();
        last(part).body += code.getLiteral();
        continue;
      }
      if (block.getFirstChild() instanceof Emphasis label) {
        label.unlink();
        part = part(TEXT.render(label));
      }
      String sentence = TEXT.render(block).strip();
      Matcher repeat = REPEAT.matcher(sentence);
      if (repeat.matches()) {
        int times = Integer.parseInt(repeat.group(2).replace(",", ""));
        last(part).body += (repeat.group(1) + "\n").repeat(times);
      } else {
        part.add(reply(sentence));
      }
    }
    assertThat(fault).as("the fault").isNotEmpty();
    assertThat(cure).as("the cure").isNotEmpty();
  }

  private List<Reply> part(String label) {
    return switch (label) {
      case "Given:" -> given;
      case "Cure:" -> cure;
      default -> {
        assertThat(FAULT_LABELS).containsKey(label);
        setting = FAULT_LABELS.get(label);
        yield fault;
      }
    };
  }

  private static Reply last(List<Reply> part) {
    return part.get(part.size() - 1);
  }

  private static Reply reply(String sentence) {
    Matcher parts = SENTENCE.matcher(sentence);
    assertThat(parts.matches()).as("%s says what an address answers", sentence).isTrue();
    Reply reply = new Reply();
    if (parts.group("address") != null) {
      reply.address = parts.group("address");
    }
    if (parts.group("accept") != null) {
      reply.accept = parts.group("accept");
    }
    for (String fact : parts.group("facts").split(", and ", -1)) {
      apply(fact, reply);
    }
    return reply;
  }

  private static void apply(String fact, Reply reply) {
    Matcher matcher = STATUS.matcher(fact);
    if (matcher.matches()) {
      reply.status = Integer.parseInt(matcher.group(1));
    } else if (matcher.usePattern(HEADER).matches()) {
      reply.headers.put(matcher.group(1), matcher.group(2));
    } else if (matcher.usePattern(ENCODING).matches()) {
      reply.charset = Charset.forName(matcher.group(1));
    } else {
      switch (fact) {
        case "holds", "is empty" -> reply.kind = Kind.FILE;
        case "has in a section" -> reply.body = Site.fileOf(Stream.of());
        case "is a working A2A server" -> reply.kind = Kind.AGENT;
        case "is an MCP server whose list of tools is" -> reply.kind = Kind.MCP_SERVER;
        case "never answers" -> reply.kind = Kind.NO_ANSWER;
        case "drops the connection" -> reply.kind = Kind.NO_CONNECTION;
        default -> throw new AssertionError("docs/rules/README.md has no such phrase: " + fact);
      }
    }
  }
}
