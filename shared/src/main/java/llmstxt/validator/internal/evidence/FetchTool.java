package llmstxt.validator.internal.evidence;

import static java.util.Objects.requireNonNull;

import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * What agents' fetch tools hand on in their first call. Each row was read in its source, and none
 * of the tools was run. Most can ask for more, so no row says what a model knows.
 */
@SuppressWarnings("ImmutableEnumChecker") // A Cut is a record of numbers.
public enum FetchTool {
  CLAUDE_CODE(
      "Claude Code",
      "2026-10-13",
      new Cut(100_000, Unit.CHARACTERS, 0),
      false,
      "text/markdown, text/html, */*",
      "Markdown",
      "Its documentation (code.claude.com/docs/en/tools-reference), as six third parties quote it;"
          + " the header from acceptmarkdown.com"),
  COPILOT(
      "Copilot in VS Code",
      "2026-06-05",
      null,
      false,
      "text/markdown, text/html;q=0.9, application/xhtml+xml;q=0.9, application/xml;q=0.8,"
          + " */*;q=0.7",
      "The accessibility tree, after scripts have run",
      "microsoft/vscode, webPageLoader.ts"),
  OPENCODE(
      "opencode",
      "2026-10-28",
      new Cut(50 * 1024, Unit.BYTES, 2000),
      true,
      "text/markdown;q=1.0, text/x-markdown;q=0.9, text/plain;q=0.8, text/html;q=0.7, */*;q=0.1",
      "Markdown of the whole page",
      "opencode 1.19.5, from npm"),
  CLINE(
      "Cline",
      "2026-11-26",
      new Cut(50_000, Unit.CHARACTERS, 0),
      true,
      "text/html,application/xhtml+xml,application/xml;q=0.9,text/plain;q=0.8,*/*;q=0.7",
      "Text, without link addresses",
      "@cline/core 0.2.2, from npm. A later step keeps 8,000 characters of that by default"),
  GEMINI_CLI(
      "Gemini CLI, in its fallback",
      "2026-09-23",
      new Cut(250_000, Unit.CHARACTERS, 0),
      true,
      "",
      "Text, without link addresses",
      "@google/gemini-cli-core 0.61.0, from npm"),
  MCP_FETCH(
      "The MCP fetch server",
      "2026-07-29",
      new Cut(5_000, Unit.CODE_POINTS, 0),
      true,
      "",
      "Markdown of the main text",
      "modelcontextprotocol/servers at 76d64c8, src/fetch");

  /** Findings rest on this many characters. The other tools' limits are only shown. */
  public static final int FIRST_READ = requireNonNull(CLAUDE_CODE.cut).size();

  public final String label;

  /** The date of the source. */
  public final String asOf;

  /** Null if the tool has no fixed size. */
  public final @Nullable Cut cut;

  /** Whether it follows a redirect to another host, "www." aside. */
  public final boolean followsToOtherHost;

  /** Its Accept header, or "" if it sets none. */
  public final String accept;

  public final String htmlBecomes;
  public final String source;

  /** What a limit counts. Characters are UTF-16 units. */
  public enum Unit {
    CHARACTERS,
    CODE_POINTS,
    BYTES
  }

  /**
   * Where a first read ends.
   *
   * @param lines a second limit, or 0
   */
  public record Cut(int size, Unit unit, int lines) {
    /** How many characters of the text a first read holds. */
    public int in(String text) {
      int at = 0;
      int used = 0;
      for (int line = 0; at < text.length() && (lines == 0 || line < lines); ) {
        int c = text.codePointAt(at);
        used +=
            switch (unit) {
              case CHARACTERS -> Character.charCount(c);
              case CODE_POINTS -> 1;
              case BYTES -> c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
            };
        if (used > size) {
          break;
        }
        line += c == '\n' ? 1 : 0;
        at += Character.charCount(c);
      }
      return at;
    }

    /** Such as "51,200 bytes or 2,000 lines". */
    public String words() {
      return Texts.count(size, unit == Unit.BYTES ? "byte" : "character")
          + (lines == 0 ? "" : " or " + Texts.count(lines, "line"));
    }
  }

  FetchTool(
      String label,
      String asOf,
      @Nullable Cut cut,
      boolean followsToOtherHost,
      String accept,
      String htmlBecomes,
      String source) {
    this.label = label;
    this.asOf = asOf;
    this.cut = cut;
    this.followsToOtherHost = followsToOtherHost;
    this.accept = accept;
    this.htmlBecomes = htmlBecomes;
    this.source = source;
  }
}
