package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.layers.webmcp.judge.BrowserClient;
import llmstxt.validator.internal.render.Labels;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.SitePart;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps generated files current. With {@code -Dupdate}, it writes them. */
class DocsTest {
  private static String read(String path) throws IOException {
    return Files.readString(Programs.ROOT.resolve(path)).replace("\r\n", "\n");
  }

  private static void holds(String path, String expected) throws IOException {
    if (System.getProperty("update") != null) {
      Files.writeString(Programs.ROOT.resolve(path), expected);
    }
    assertThat(read(path)).as("%s is stale: run the tests with -Dupdate", path).isEqualTo(expected);
  }

  private static <E extends Enum<E>> String labels(
      String name, E[] values, Function<E, Labels.Label> labels) {
    return Stream.of(values)
        .map(
            value ->
                "  %s: { label: \"%s\", tone: \"%s\" },\n"
                    .formatted(
                        Texts.id(value).replaceFirst(".*-.*", "\"$0\""),
                        labels.apply(value).label(),
                        labels.apply(value).tone()))
        .collect(joining("", "export const " + name + " = {\n", "};\n"));
  }

  private static String fetchTools() {
    return Stream.of(FetchTool.values())
        .map(
            tool ->
                String.join(
                    " | ",
                    "| " + tool.label,
                    tool.cut == null ? "No fixed size" : tool.cut.words(),
                    tool.htmlBecomes,
                    tool.followsToOtherHost ? "Followed" : "Not followed",
                    tool.accept.isEmpty() ? "Not set" : "`" + tool.accept + "`",
                    tool.source,
                    tool.asOf + " |\n"))
        .collect(
            joining(
                "",
                "\n"
                    + "| Tool | First read | HTML becomes | Redirect to another host | `Accept` |"
                    + " Source | As of |\n"
                    + "|---|---|---|---|---|---|---|\n",
                "\n"));
  }

  private static String browserClients() {
    return Stream.of(BrowserClient.values())
        .map(
            client ->
                String.join(
                    " | ",
                    "| " + client.label,
                    client.needsToken ? "Needed" : "Not needed",
                    client.readsFormsAndFrames ? "Read" : "Not read",
                    client.source,
                    client.asOf + " |\n"))
        .collect(
            joining(
                "",
                "\n"
                    + "| Visitor | Origin-trial token | Forms and frames | Source | As of |\n"
                    + "|---|---|---|---|---|\n",
                "\n"));
  }

  private static void holdsTable(String path, String source, String table) throws IOException {
    holds(
        path,
        read(path)
            .replaceFirst(
                "(?s)(?<=" + source + ".java -->\n).*(?=<!-- End)",
                Matcher.quoteReplacement(table)));
  }

  @Test
  void generatedFilesAreCurrent() throws IOException {
    holds("docs/rules.md", RuleReference.markdown());
    holds("static/guides/rules.md", RuleReference.markdown());
    holdsTable("docs/pages.md", "FetchTool", fetchTools());
    holdsTable("docs/checking.md", "BrowserClient", browserClients());
    for (Map.Entry<String, String> guide : GuidePage.GUIDES) {
      String path = "static/guides/" + guide.getKey();
      holds(
          path + ".html",
          GuidePage.html(guide.getKey(), read(path + ".md"), read("static/index.html")));
      assertThat(read("static/llms.txt")).contains("/guides/" + guide.getKey() + ".md)");
    }
  }

  @Test
  void theGuidesExampleHasNoFinding() throws IOException {
    String example = read("static/guides/write.md").split("```(markdown)?\n", -1)[1];
    assertThat(
            Validator.create()
                .validateDraft(example.getBytes(UTF_8), null, Options.DEFAULTS.links(LinkMode.NONE))
                .findings())
        .isEmpty();
  }

  @Test
  void theJavaExampleCompiles(@TempDir Path folder) throws IOException {
    String example = read("docs/development.md").split("```(java)?\n", -1)[1];
    Path source =
        Files.writeString(
            folder.resolve("Example.java"),
            "import llmstxt.validator.*; import llmstxt.validator.report.*;"
                + " class Example { void run() { %s } }".formatted(example));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        javax.tools.ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-proc:none", source.toString());
    assertThat(example).contains("Validator.create()");
    assertThat(exit).as(errors.toString(UTF_8)).isZero();
  }

  @Test
  void thePageAndTheSchemaKnowEveryLayer() throws IOException {
    List<LayerCheck.Profile> layers = Layers.ALL.stream().map(LayerCheck::profile).toList();
    assertThat(layers).extracting(LayerCheck.Profile::layer).containsExactly(Layer.values());
    holds(
        "static/js/layers.js",
        layers.stream()
            .map(
                layer ->
                    "  { id: \"%s\", name: \"%s\", audience: \"%s\", isOptional: %s },\n"
                        .formatted(
                            layer.layer().id(),
                            layer.name(),
                            layer.audience(),
                            Layers.of(layer.layer()).isOptional()))
            .collect(
                joining(
                    "",
                    "// Generated from Layers.ALL.\n"
                        + "export const LAYERS = /** @type {const} */ ([\n",
                    "]);\n")));
    holds(
        "static/js/labels.js",
        "// Generated from Labels.java.\n"
            + labels("STATUSES", Status.values(), Labels::of)
            + labels("SEVERITIES", Severity.values(), Labels::of)
            + labels("SCORE_PARTS", Deduction.Part.values(), Labels::of)
            + labels("PAGE_STATES", SitePart.State.values(), Labels::of));
    JsonNode schema = Json.parse(read("static/report.schema.json"));
    assertThat(schema.at("/$defs/layer/enum")).isEqualTo(Json.parse(Json.write(Layer.values())));
    assertThat(layers).allMatch(layer -> schema.path("properties").has(layer.layer().id()));
  }
}
