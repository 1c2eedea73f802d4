package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Section;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Starter;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Splits an llms.txt that an agent's first read would cut: into a short main file, and an index for
 * each part. No line is lost.
 */
public final class IndexSplitter {
  private static final int LONGEST_PART = FetchTool.FIRST_READ * 9 / 10;

  /** A section this short stays in the main file, while that is short. */
  private static final int SHORT_SECTION = 3000;

  private static final int SHORT_MAIN = 20_000;
  private static final String OPTIONAL = "Optional";
  private static final Pattern BREAK = Pattern.compile("\\R(?=[-*+] |#{3,} |\\d++\\. )");

  private final Document document;
  private final Source source;
  private final String newline;
  private final List<Part> parts = new ArrayList<>();

  /** One index, with the headings of its sections. */
  private record Part(String folder, StringBuilder text, List<String> headings) {}

  private IndexSplitter(Document document) {
    this.document = document;
    source = document.source();
    newline = source.newline();
  }

  /**
   * The main file first; none if the text is short enough. {@code url} is where it is served, if
   * that is known.
   */
  public static List<Starter.File> split(String text, @Nullable HttpUrl url) {
    if (text.length() <= FetchTool.FIRST_READ) {
      return List.of();
    }
    Document document = Document.parse(Source.of(text), url);
    return document.isWhole() ? new IndexSplitter(document).split() : List.of();
  }

  private List<Starter.File> split() {
    List<Block> headings = document.sections().stream().map(Section::heading).toList();
    int firstHeading = headings.isEmpty() ? source.text().length() : start(headings.get(0));
    // Links above the first heading are a section too, if there are many.
    int opening =
        firstHeading < SHORT_MAIN
            ? firstHeading
            : document.blocks().stream()
                .filter(block -> block.kind() == Block.Kind.LIST)
                .mapToInt(this::start)
                .filter(at -> at < firstHeading)
                .findFirst()
                .orElse(firstHeading);
    StringBuilder main =
        new StringBuilder(source.text(new Span(0, opening)).stripTrailing() + newline);
    String optional = "";
    if (opening < firstHeading) {
      move("Docs", "## Docs", new Span(opening, firstHeading));
    }
    for (int i = 0; i < headings.size(); i++) {
      Block heading = headings.get(i);
      Span whole =
          new Span(
              start(heading),
              i + 1 < headings.size() ? start(headings.get(i + 1)) : source.text().length());
      if (whole.length() > SHORT_SECTION || main.length() > SHORT_MAIN) {
        move(
            heading.text(),
            source.text(heading.span()),
            new Span(heading.span().end(), whole.end()));
      } else if (heading.text().equals(OPTIONAL)) {
        optional += newline + rebased(whole, "").stripTrailing() + newline;
      } else {
        main.append(newline).append(rebased(whole, "").stripTrailing()).append(newline);
      }
    }
    Map<Boolean, List<Part>> byNeed =
        parts.stream().collect(partitioningBy(part -> part.headings().equals(List.of(OPTIONAL))));
    main.append(list("Further indexes", requireNonNull(byNeed.get(false))))
        .append(optional)
        .append(list(OPTIONAL, requireNonNull(byNeed.get(true))));
    return parts.isEmpty()
        ? List.of()
        : Stream.concat(
                Stream.of(new Starter.File("llms.txt", main.toString())),
                parts.stream()
                    .map(
                        part ->
                            new Starter.File(
                                part.folder() + "/llms.txt",
                                "# "
                                    + Markdown.escapeInFile(
                                        (document.name().isEmpty() ? "" : document.name() + ": ")
                                            + name(part))
                                    + newline
                                    + newline
                                    + "> "
                                    + about(part)
                                    + newline
                                    + part.text())))
            .toList();
  }

  private int start(Block block) {
    return source.wholeLines(block.span()).start();
  }

  /** Adds a section to the index of its folder, or to several if it is too long for one. */
  private void move(String name, String headingLine, Span body) {
    String folder = folder(name, body);
    String rest = rebased(body, "../").strip();
    while (!rest.isEmpty()) {
      int cut =
          rest.length() <= LONGEST_PART
              ? rest.length()
              : BREAK
                  .matcher(rest)
                  .region(0, LONGEST_PART)
                  .results()
                  .mapToInt(java.util.regex.MatchResult::start)
                  .max()
                  .orElse(rest.length());
      Part part = partWithRoom(folder, cut);
      part.headings().add(name);
      part.text()
          .append(newline)
          .append(headingLine.replaceFirst("^# ", "## "))
          .append(newline)
          .append(newline)
          .append(rest.substring(0, cut).stripTrailing())
          .append(newline);
      rest = rest.substring(cut).strip();
    }
  }

  private Part partWithRoom(String folder, int size) {
    for (int number = 1; ; number++) {
      String name = number == 1 ? folder : folder + "-" + number;
      Part part =
          parts.stream()
              .filter(other -> other.folder().equalsIgnoreCase(name))
              .findFirst()
              .orElse(null);
      boolean isTaken = document.targets().containsKey(Urls.at(document.url(), name + "/llms.txt"));
      if (part == null && !isTaken) {
        parts.add(new Part(name, new StringBuilder(), new ArrayList<>()));
        return parts.get(parts.size() - 1);
      } else if (part != null && part.text().length() + size <= LONGEST_PART) {
        return part;
      }
    }
  }

  /** The directory that most of the section's links are in, or else one named as the section is. */
  private String folder(String heading, Span body) {
    List<Link> links = document.linksIn(body);
    int depth = document.url().pathSize() - 1;
    String name =
        heading.equals(OPTIONAL)
            ? heading
            : links.stream()
                .flatMap(link -> Stream.ofNullable(link.url()))
                .filter(
                    url ->
                        Urls.isAtOrBelow(url, Urls.at(document.url(), "."))
                            && url.pathSize() > depth + 1)
                .collect(groupingBy(url -> url.pathSegments().get(depth), counting()))
                .entrySet()
                .stream()
                .filter(
                    directory ->
                        directory.getValue() * 2 > links.size()
                            && directory.getKey().matches("\\w[\\w.-]*"))
                .map(directory -> "/" + directory.getKey())
                .findFirst()
                .orElse(heading);
    String slug =
        name.startsWith("/") && !name.equals(heading)
            ? name.substring(1)
            : Texts.head(Texts.lower(name).replaceAll("[^a-z0-9]+", "-"), 40)
                .replaceAll("^-|-$", "");
    return slug.isEmpty() ? "part" : slug;
  }

  /**
   * The text, with links that hold from a file at {@code up} below this one. A reference becomes an
   * inline link, since its definition may be in another file.
   */
  private String rebased(Span span, String up) {
    StringBuilder text = new StringBuilder();
    int from = span.start();
    for (Link link : document.linksIn(span)) {
      String address = link.destination();
      String prefix =
          address.matches("(?is)(?:[a-z][a-z0-9+.-]*+:|/).*")
              ? ""
              : address.startsWith("#") && !up.isEmpty() ? up + "llms.txt" : up;
      if (link.form() == Link.Form.REFERENCE && link.span().start() >= from) {
        text.append(source.text(new Span(from, link.span().start())))
            .append("[" + Markdown.escapeInFile(link.name()) + "](<" + prefix + address + ">)");
        from = link.span().end();
      } else if (link.isNamed() && !prefix.isEmpty() && link.target().start() >= from) {
        int at =
            link.target().start() + (source.text().charAt(link.target().start()) == '<' ? 1 : 0);
        text.append(source.text(new Span(from, at))).append(prefix);
        from = at;
      }
    }
    return text.append(source.text(new Span(from, span.end()))).toString();
  }

  private static String name(Part part) {
    String name =
        part.headings().size() == 1
            ? part.headings().get(0)
            : Character.toUpperCase(part.folder().charAt(0))
                + part.folder().substring(1).replaceAll("[-_]", " ");
    return name
        + (part.headings().size() == 1 && part.folder().matches(".*-\\d+")
            ? part.folder().replaceFirst(".*-", " ")
            : "");
  }

  /** What the part holds: its sections, or else its first and last link. */
  private String about(Part part) {
    List<Link> links = Document.parse(source.with(part.text().toString()), null).links();
    return Texts.count(links.size(), "link")
        + Markdown.escapeInFile(
            part.headings().size() > 1
                ? ": " + Texts.clean(String.join(", ", part.headings()))
                : links.isEmpty()
                    ? ""
                    : ", from "
                        + Texts.clean(links.get(0).name(), Limits.QUOTE_LENGTH)
                        + " to "
                        + Texts.clean(links.get(links.size() - 1).name(), Limits.QUOTE_LENGTH));
  }

  private String list(String heading, List<Part> listed) {
    return listed.isEmpty()
        ? ""
        : listed.stream()
            .map(
                part ->
                    "- ["
                        + Markdown.escapeInFile(name(part))
                        + "]("
                        + (document.hasUrl() ? Urls.at(document.url(), ".") : "")
                        + part.folder()
                        + "/llms.txt): "
                        + about(part)
                        + newline)
            .collect(joining("", newline + "## " + heading + newline + newline, ""));
  }

  /** Whether most of the file is the pages' own text, which no split makes an index of. */
  public static boolean isFullText(String text) {
    Document document = Document.parse(Source.of(text), null);
    return document.isProse()
        && document.sections().stream().filter(section -> !section.isH2()).count() > 1;
  }
}
