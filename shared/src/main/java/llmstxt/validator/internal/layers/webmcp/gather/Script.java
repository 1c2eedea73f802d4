package llmstxt.validator.internal.layers.webmcp.gather;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.JsLexer;

/**
 * What a script's live code says of WebMCP. Comments and quoted code say nothing.
 *
 * @param imports the modules that it imports by a literal path
 * @param mayLoadMore whether it adds forms, or scripts that cannot be told from its text, as it
 *     runs
 */
record Script(
    boolean usesCurrent,
    boolean usesNavigator,
    boolean usesDroppedCall,
    List<String> names,
    List<String> imports,
    boolean mayLoadMore) {
  private static final String LITERAL = "\"(\\d++)\"";
  private static final Pattern NAVIGATOR =
      Pattern.compile("navigator\\s*+\\)?\\s*+(?:\\?\\.|\\.)?\\s*+\\[?\\s*+$");
  private static final Pattern ACCESS =
      Pattern.compile(
          "(?<![\\w$])modelContext(?![\\w$])|"
              + LITERAL
              + "(?:\\s*+in\\s++(?:window\\.)?([\\w$]++)|\\s*+\\])");
  private static final Pattern DESTRUCTURED =
      Pattern.compile("[^{};]{0,100}+\\}\\s*+=\\s*+(?:window\\.)?(document|navigator)\\b");
  private static final Pattern NAME =
      Pattern.compile(
          "registerTool\\s*+(?:\\?\\.)?\\(\\s*+\\{[^{}]{0,500}?\\bname\\s*+:\\s*+"
              + LITERAL
              + "\\s*+[,}]");
  private static final Pattern IMPORT =
      Pattern.compile("\\b(?:import|from)\\s*+\\(?\\s*+" + LITERAL);
  private static final Pattern LOADER =
      Pattern.compile(
          "\\b(?:import\\s*+\\((?!\\s*+\"\\d++\"\\s*+[,)])|document\\.write\\b|createElement\\s*+\\(\\s*+"
              + LITERAL
              + ")");
  private static final Pattern LAZY_IMPORT = Pattern.compile("\\bimport\\s*+\\(\\s*+" + LITERAL);
  private static final Pattern PATH = Pattern.compile("(?:\\.{0,2}/|https?://).*");
  private static final int RECEIVER_LENGTH = 40;

  static Script read(String source) {
    JsLexer lexer = new JsLexer(source);
    String code = lexer.code();
    boolean current = false;
    boolean navigator = false;
    for (Matcher use = ACCESS.matcher(source.contains("modelContext") ? code : ""); use.find(); ) {
      String receiver = receiver(code, use, lexer);
      navigator |= receiver.equals("navigator");
      current |= !receiver.isEmpty() && !receiver.equals("navigator");
    }
    // Editors and AI libraries have a "modelContext" of their own.
    boolean isWebMcp =
        navigator
            || code.contains("document.modelContext")
            || source.contains("registerTool")
            || source.contains("provideContext");
    boolean signal = navigator || (current && isWebMcp);
    boolean loads =
        source.contains("toolname")
            || (!signal && source.contains("registerTool") && code.contains("registerTool"))
            // A module with a literal path is read like any other. An import map may send a bare
            // name anywhere.
            || LAZY_IMPORT
                .matcher(code)
                .results()
                .anyMatch(call -> !PATH.matcher(lexer.literal(call.group(1))).matches())
            || LOADER
                .matcher(code)
                .results()
                .anyMatch(
                    call ->
                        call.group(1) == null
                            || lexer.literal(call.group(1)).matches("script|iframe"));
    return new Script(
        current && isWebMcp,
        navigator,
        signal && code.contains(".provideContext") && !code.contains("registerTool"),
        signal || source.contains("registerTool") ? literals(NAME, code, lexer) : List.of(),
        IMPORT
            .matcher(code)
            .results()
            .map(match -> lexer.literal(match.group(1)))
            .filter(PATH.asMatchPredicate())
            .distinct()
            .limit(Limits.TOOLS)
            .toList(),
        loads);
  }

  /** "navigator", another word for any other object, or "" if this is no use of the property. */
  private static String receiver(String code, Matcher use, JsLexer lexer) {
    String before =
        code.substring(Math.max(0, use.start() - RECEIVER_LENGTH), use.start()).stripTrailing();
    if (use.group(1) != null && !lexer.literal(use.group(1)).equals("modelContext")) {
      return "";
    }
    if (use.group(2) != null) {
      return use.group(2);
    }
    if (use.group(1) == null ? before.endsWith(".") : before.matches("(?s).*[\\w$).]\\[")) {
      return NAVIGATOR.matcher(before).find() ? "navigator" : "other";
    }
    Matcher destructured = DESTRUCTURED.matcher(code).region(use.end(), code.length());
    return destructured.lookingAt() ? destructured.group(1) : "";
  }

  private static List<String> literals(Pattern pattern, String code, JsLexer lexer) {
    return pattern
        .matcher(code)
        .results()
        .map(match -> lexer.literal(match.group(1)))
        .filter(text -> !text.isEmpty())
        .distinct()
        .limit(Limits.TOOLS)
        .toList();
  }
}
