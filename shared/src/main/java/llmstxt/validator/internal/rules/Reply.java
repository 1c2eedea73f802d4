package llmstxt.validator.internal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one address of an {@link Example} answers.
 *
 * @param address a path, a whole URL, or "*" for every address that the site does not have
 * @param accept the type that a request must prefer to get this reply; "" for any request
 * @param headers those that matter to the example, each as "Name: value"
 * @param filler what follows the body {@code times} times, to make it large
 */
public record Reply(
    String address,
    String accept,
    Kind kind,
    int status,
    List<String> headers,
    String body,
    Charset charset,
    String filler,
    int times) {
  /** What the body is, or what happens in its place. */
  public enum Kind {
    TEXT,
    MARKDOWN,
    /** The lines of a section, in an llms.txt that is otherwise sound. */
    LINKS,
    HTML,
    JSON,
    XML,
    /** The answers of a working A2A server. */
    AGENT,
    /** The answers of an MCP server, whose list of tools is the body. */
    MCP_SERVER,
    NO_ANSWER,
    NO_CONNECTION
  }

  public static Reply of(String address, Kind kind, String body) {
    return new Reply(address, "", kind, 200, List.of(), body, UTF_8, "", 0);
  }

  public static Reply file(String text) {
    return markdown("/llms.txt", text);
  }

  /** A short llms.txt with no fault. */
  public static Reply soundFile() {
    return file(
        """
        # Tide

        > Tide tables for small harbours.

        ## Docs

        - [Guide](/guide.md): How to read a table\
        """);
  }

  public static Reply links(String lines) {
    return of("/llms.txt", Kind.LINKS, lines);
  }

  public static Reply markdown(String address, String text) {
    return of(address, Kind.MARKDOWN, text);
  }

  public static Reply html(String address, String html) {
    return of(address, Kind.HTML, html);
  }

  public static Reply status(String address, int status) {
    return new Reply(address, "", Kind.TEXT, status, List.of(), "", UTF_8, "", 0);
  }

  public Reply header(String line) {
    return new Reply(
        address,
        accept,
        kind,
        status,
        Stream.concat(headers.stream(), Stream.of(line)).toList(),
        body,
        charset,
        filler,
        times);
  }

  public Reply when(String preferred) {
    return new Reply(address, preferred, kind, status, headers, body, charset, filler, times);
  }

  public Reply savedAs(String encoding) {
    return new Reply(
        address, accept, kind, status, headers, body, Charset.forName(encoding), filler, times);
  }

  public Reply followedBy(int count, String piece) {
    return new Reply(address, accept, kind, status, headers, body, charset, piece, count);
  }
}
