package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.render.TextReport;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LayerReport;
import llmstxt.validator.report.Severity;
import llmstxt.validator.testkit.Site;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Skills, API catalogs, and the ways to an MCP card. signals.test.js has real MCP servers. */
class SignalsTest {
  private static final String SKILL =
      "---\nname: tides\ndescription: Reads a table.\n---\n\nRead it.\n";

  private final Table site = new Table().withDocs();

  private String verdict(Layer layer) {
    LayerReport report = site.check().layers().get(layer);
    return (Texts.id(report.status()) + " " + requireNonNullElse(report.reason(), "")).strip();
  }

  private String skill(String type, String contentType, byte[] bytes) {
    site.json(
            "/.well-known/agent-skills/index.json",
            "{'$schema': 'https://schemas.agentskills.io/discovery/0.2.0/schema.json', 'skills':"
                + " [{'name': 'tides', 'description': 'Reads a table.', 'url': '/skill', 'type': '"
                + type
                + "', 'digest': 'sha256:"
                + okio.ByteString.of(bytes).sha256().hex()
                + "'}]}")
        .on(
            "/skill",
            request ->
                Table.reply(200, contentType, "")
                    .answer(request)
                    .body(okhttp3.ResponseBody.create(bytes, null)));
    return verdict(Layer.SKILLS);
  }

  /** "a>b" is a symbolic link, and "big" a file of this many bytes. */
  private static byte[] tar(int size, String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (org.apache.commons.compress.archivers.tar.TarArchiveOutputStream tar =
        new org.apache.commons.compress.archivers.tar.TarArchiveOutputStream(
            new GZIPOutputStream(bytes))) {
      for (String name : names) {
        String[] ends = name.split(">", 2);
        byte[] content =
            ends.length > 1
                ? new byte[0]
                : name.equals("big") ? new byte[size] : SKILL.getBytes(UTF_8);
        TarArchiveEntry entry =
            new TarArchiveEntry(ends[0], (byte) (ends.length > 1 ? '2' : '0'), true);
        entry.setLinkName(ends.length > 1 ? ends[1] : "");
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @CsvSource({
    "./SKILL.md a/b>../SKILL.md,present",
    "tides/SKILL.md,broken skill-invalid",
    "SKILL.md ../x,broken skill-invalid",
    "SKILL.md /etc/x,broken skill-invalid",
    "SKILL.md a>../../x,broken skill-invalid",
    "big SKILL.md,unknown too-large"
  })
  void anArchiveIsReadInMemoryUnderACap(String names, String expected) throws IOException {
    assertThat(
            skill(
                "archive",
                "application/gzip",
                tar(Limits.UNPACKED_BYTES + 1, names.split(" ", -1))))
        .isEqualTo(expected);
  }

  @Test
  void aZipIsReadWhole() throws IOException {
    byte[] picture = new byte[200_000];
    new Random(1).nextBytes(picture);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (java.util.zip.ZipOutputStream zip = new java.util.zip.ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("chart.png"));
      zip.write(picture);
      zip.putNextEntry(new ZipEntry("SKILL.md"));
      zip.write(SKILL.getBytes(UTF_8));
    }
    assertThat(skill("archive", "application/zip", bytes.toByteArray())).isEqualTo("present");
    assertThat(skill("archive", "application/zip", Arrays.copyOf(bytes.toByteArray(), 99)))
        .isEqualTo("broken skill-invalid");
  }

  @Test
  void theDigestIsOfTheRawBytes() {
    assertThat(
            skill(
                "skill-md",
                Site.MARKDOWN,
                ("\uFEFF" + SKILL.replace("\n", "\r\n")).getBytes(UTF_8)))
        .isEqualTo("present");
    site.text("/skill", SKILL);
    assertThat(verdict(Layer.SKILLS)).isEqualTo("broken digest-mismatch");
  }

  @Test
  void anIndexOfTheFirstVersionHasFolders() {
    site.json(
            "/.well-known/skills/index.json",
            "{'skills': [{'name': 'tides', 'description': 'Reads a table.', 'files':"
                + " ['SKILL.md']}]}")
        .text("/.well-known/skills/tides/SKILL.md", SKILL);
    assertThat(verdict(Layer.SKILLS)).isEqualTo("present");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "openapi: 3.1.0|present",
        "openapi: [3|broken description-invalid",
        "{\"openapi\": |broken description-invalid",
        "<!doctype html><p>Docs|broken description-dead",
        "{\"error\": \"gone\"}|broken description-dead",
        "type Query { a: Int }|declared format-not-tried"
      })
  void aDescriptionIsReadAndItsApiIsNot(String description, String expected) {
    site.json(
            "/.well-known/api-catalog",
            "{'linkset': [{'api-catalog': [{'href': '/more'}, {'href':"
                + " '/.well-known/api-catalog'}], 'item': [{'href': '/v2'}]}]}")
        .json(
            "/more",
            "{'linkset': [{'anchor': '/v1', 'service-desc': [{'href': '/spec'}, {'href':"
                + " '/v1'}]}]}")
        .text("/spec", description);
    assertThat(verdict(Layer.API_CATALOG)).isEqualTo(expected);
    assertThat(site.requests()).noneMatch(request -> request.contains("/v"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<!doctype html><div id=app></div>",
        "{\"error\": \"Not found\", \"url\": \"/x\"}",
        "{\"ok\": true}",
        "[]",
        ""
      })
  void aCatchAllIsNoDocumentAndGetsOneQuietLine(String body) {
    site.on("/.well-known/*", Table.reply(200, "application/json", body));
    assertThat(Stream.of(Layer.MCP, Layer.SKILLS, Layer.API_CATALOG).map(this::verdict))
        .containsOnly("absent not-published");
    assertThat(TextReport.render(site.check(), "a", name -> name, false).lines())
        .filteredOn(line -> line.contains("MCP,") || line.contains("Skills"))
        .hasSize(1);
  }

  @Test
  void aCatalogThatThePageNamesLeadsToBothCards() {
    site.html("/", Site.page("Tide", "<link rel=ai-catalog href=/ai.json>"))
        .json(
            "/ai.json",
            "{'entries': [{'mediaType': 'application/ai-catalog+json', 'url': 'nested.json'},"
                + " {'type': 'application/a2a-agent-card+json', 'url': '/agents/tide'}]}")
        .json(
            "/nested.json",
            "{'entries': [{'type': 'application/mcp-server-card+json', 'data': {'remotes':"
                + " [{'type': 'streamable-http', 'url': 'https://{team}.tide.test/mcp'}]}}]}")
        .json("/agents/tide", "{'name': 'Tide', 'url': 'https://tide.test/agent'}")
        .on("/agent", Table.agent("tasks/get", -32001, -32601));
    assertThat(Stream.of(Layer.MCP, Layer.A2A).map(this::verdict))
        .containsExactly("declared needs-variable", "present");
    assertThat(site.check().score()).isEqualTo(100);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/.well-known/ard.json||",
        "/a.json|<link rel=ard href=/a.json>|",
        "/a.json||agentmap: /a.json # ours"
      })
  void aManifestIsReadBesideTheCatalog(String path, String head, String robots) {
    site.html("/", Site.page("Tide", requireNonNullElse(head, "")))
        .text("/robots.txt", requireNonNullElse(robots, ""))
        .json("/.well-known/ai-catalog.json", "{'entries': []}")
        .json(
            path,
            "{'entries': [{'type': 'application/mcp-server-card+json', 'data': {'name':"
                + " 'Tides'}}]}");
    assertThat(verdict(Layer.MCP)).isEqualTo("declared no-remote");
  }

  @Test
  void aServerThatIsDownGetsItsOwnLineAndARemedy() {
    site.json("/.well-known/mcp.json", "{'remotes': [{'url': '/mcp'}]}").status("/mcp", 502);
    assertThat(TextReport.render(site.check(), "a", name -> name, false))
        .contains("502", "See that it is up", "not found: Agent Skills, API catalog.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "25|Of the 25 that were tried, 25 passed.",
        "53|50 passed. Past this checker's limit, and not tried: 3 more."
      })
  void skillsAreCountedTruly(int count, String ending) {
    site.text("/.well-known/skills/tides/SKILL.md", SKILL)
        .json(
            "/.well-known/skills/index.json",
            "{'skills': "
                + Collections.nCopies(count, "{'name': 'tides', 'description': 'Reads a table.'}")
                + "}");
    assertThat(site.check().layers().get(Layer.SKILLS).summary()).endsWith(ending);
  }

  @Test
  void aCapitalInANameIsNamed() {
    site.json(
        "/.well-known/skills/index.json",
        "{'skills': [{'name': 'Read Tides', 'description': 'Reads.'}]}");
    assertThat(site.check().layers().get(Layer.SKILLS).summary())
        .contains("lower-case", "as in \"read-tides\"");
  }

  @Test
  void anUnquotedColonIsOnlyAWarning() {
    byte[] text = SKILL.replace("Reads a table.", "Reads: a\r\n  table's rows.").getBytes(UTF_8);
    assertThat(skill("skill-md", Site.MARKDOWN, text)).isEqualTo("present");
    assertThat(Checks.finding(site.check(), "skill-unquoted-colon").severity())
        .isEqualTo(Severity.WARNING);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'rel': 'service-desc', 'href': '/spec'}",
        "{'anchor': '/v1', 'links': [{'rel': 'service-desc', 'href': '/spec'}]}"
      })
  void aRelationInAFieldIsNamedAsTheMistake(String context) {
    site.json("/.well-known/api-catalog", "{'linkset': [" + context + "]}");
    assertThat(site.check().layers().get(Layer.API_CATALOG).summary())
        .contains("\"service-desc\" in a \"rel\" field");
  }
}
