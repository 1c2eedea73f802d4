package llmstxt.validator;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.testkit.Site;

/**
 * A site that uses every feature. Each of any four seeds in a row picks another variant of each.
 */
final class FeatureSite {
  static final int VARIANTS = 4;

  private static final String FORM =
      "<form toolname=find tooldescription='Finds a harbour' action=/find></form>";
  private static final String SHELL =
      "<!doctype html><title>App</title><div id=app></div><script src=/app.js></script>";

  private final Table table = new Table().withDocs();
  private final List<String> links = new ArrayList<>(List.of("/guide.md"));
  private final int seed;
  private final Random random;
  private String head = "";
  private String file = "/llms.txt";
  private Browser browser = Browser.NONE;

  FeatureSite(int seed) {
    this.seed = seed;
    random = new Random(seed / VARIANTS);
    discovery();
    unknownAddresses();
    markdown();
    mistakes();
    doubtfulLinks();
    surroundings();
    pageText();
    webMcp();
    a2a();
    signals();
    table.html("/", Site.page("Tide", head));
    if (!file.isEmpty()) {
      table.file(file, links.toArray(String[]::new));
    }
  }

  Table table() {
    return table;
  }

  Browser browser() {
    return browser;
  }

  private int variant() {
    return (seed + random.nextInt(VARIANTS)) % VARIANTS;
  }

  private void discovery() {
    switch (variant()) {
      case 0 -> {
        head += "<link rel=describedby href=/meta/llms.txt>";
        file = "/meta/llms.txt";
      }
      case 1 -> head += "<link rel=describedby href=/old/llms.txt>";
      case 2 -> {
        if (seed % 8 < VARIANTS) {
          table.status("/llms.txt", 404);
          head += "<meta http-equiv=refresh content='0; url=/docs/'>";
        } else {
          table.redirect("/llms.txt", 301, "/docs/llms.txt");
        }
        file = "/docs/llms.txt";
      }
      default -> table.text("/llms-full.txt", "# Tide\n\nAll of the guide.\n\nAll of the API.");
    }
  }

  private void unknownAddresses() {
    links.addAll(List.of("/area/real", "/area/gone", "/area/gone.md"));
    table.html("/area/real", Site.page("Real", "<link rel=describedby href=/llms.txt>"));
    switch (variant()) {
      case 0 -> table.html("/area/*", Site.page("Tide", ""));
      case 1 -> table.text("/area/*", "Sorry, we have nothing here. Try the index.");
      case 2 -> table.redirect("/area/*", 302, "/area/real");
      default -> table.status("/area/*", 403).status("/area/gone", 404);
    }
  }

  private void markdown() {
    links.add("/page");
    switch (variant()) {
      case 0 ->
          table.on(
              "/page",
              request ->
                  (request.header("Accept").startsWith("text/markdown")
                          ? Table.reply(200, Site.MARKDOWN, "# Page")
                          : Table.reply(200, Site.HTML, SHELL))
                      .answer(request));
      case 1 -> table.html("/page", Site.page("Page", "")).text("/page.md", "# Page");
      case 2 ->
          table
              .html(
                  "/page",
                  Site.page("Page", "<link rel=alternate type=text/markdown href=/raw.md>"))
              .text("/raw.md", "# Page");
      default -> {
        table.html("/page", SHELL);
        links.remove("/guide.md");
      }
    }
  }

  private void mistakes() {
    switch (variant()) {
      case 0 -> {
        links.add("/built.md");
        table.html("/built", Site.page("Built", ""));
      }
      case 1 -> {
        links.addAll(List.of("/moved.md", "www.tide.org/a.md"));
        table.redirect("/moved.md", 301, "/api.md");
        Stream.of("", "/docs", "/meta")
            .forEach(base -> table.text(base + "/www.tide.org/a.md", "# A"));
      }
      case 2 -> links.addAll(List.of("http://localhost:3000/api.md", "http://other.test/gone"));
      default -> {
        links.add("/part/llms.txt");
        table
            .file("/part/llms.txt", "/blog/1", "/part/gone.md")
            .html("/blog/1", Site.page("News", ""));
      }
    }
  }

  private void doubtfulLinks() {
    switch (variant()) {
      case 0 -> {
        links.addAll(List.of("/mcp", "/v1/graphql", "/crate"));
        table
            .on(
                "/mcp",
                request ->
                    (request.method().equals("POST")
                            ? Table.agent("", -32601, -32601)
                            : Table.reply(404, Site.TEXT, ""))
                        .answer(request))
            .on(
                "/v1/graphql",
                request ->
                    Table.reply(
                            request.method().equals("GET") ? 404 : 204,
                            Site.TEXT,
                            "",
                            "Allow",
                            "POST")
                        .answer(request))
            .negotiate(
                "/crate",
                "text/html",
                Table.reply(200, Site.HTML, Site.page("Crate", "")),
                Table.reply(404, Site.TEXT, ""));
      }
      case 1 -> {
        links.addAll(List.of("/hollow.md", "/stub#gone"));
        table
            .text("/hollow.md", "# Hollow")
            .html("/hollow.html", "<h1>Hollow</h1><p>" + "The page has much to say. ".repeat(9))
            .html("/stub", "<meta http-equiv=refresh content='0; url=/new/stub'>")
            .html(
                "/new/stub",
                Site.page("Stub", "<link rel=alternate type=text/markdown href=/dead.md>"));
      }
      case 2 -> {
        links.addAll(List.of("/manual/v1/gone", "/errors/denied"));
        table
            .redirect("/manual/v1/*", 308, "/manual/v1/welcome")
            .html("/manual/v1/welcome", Site.page("Welcome", ""))
            .html("/errors/denied", Site.page("Access denied errors", ""));
      }
      default -> {
        head += "<link rel=sitemap href=/map.txt>";
        table.text("/map.txt", Table.SITE + "/docs/a\n" + Table.SITE + "/meta/a");
        links.add("/strict");
        table.negotiate(
            "/strict",
            "text/markdown",
            Table.reply(404, Site.TEXT, ""),
            Table.reply(200, Site.HTML, Site.page("Strict", "")));
      }
    }
  }

  private void pageText() {
    links.add("/text/a.md");
    table
        .html("/text/a", Manual.html("a", "<pre>gauge calibrate --offset 12 --now</pre>"))
        .text(
            "/text/a.md",
            Manual.markdown("a").replace("(/llms.txt)", "")
                + "[B](b#gone), [C](c.md) and {{ version }}")
        .html("/text/b", Manual.html("b", ""));
  }

  private void surroundings() {
    String pages =
        Stream.of("/blog/", "/docs/blog/", "/meta/blog/")
            .flatMap(area -> Stream.of(1, 2, 3).map(i -> Table.SITE + area + i))
            .collect(joining("\n"));
    switch (variant()) {
      case 0 ->
          table.text("/robots.txt", "User-agent: *\nDisallow: /area\n").text("/sitemap.xml", pages);
      case 1 ->
          table
              .text("/robots.txt", "Sitemap: " + Table.SITE + "/index.xml")
              .text(
                  "/index.xml",
                  "<sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><sitemap><loc>"
                      + Table.SITE
                      + "/pages.txt</loc></sitemap></sitemapindex>")
              .text("/pages.txt", pages);
      case 2 -> table.text("/robots.txt", "User-agent: *\nDisallow: /\n");
      default -> table.status("/robots.txt", 403);
    }
  }

  private void webMcp() {
    int variant = variant();
    if (variant == 0) {
      head +=
          "<script>navigator.modelContext?.registerTool({})</script><script type=module"
              + " src=/app.js></script>";
      table
          .script("/app.js", "import './tools.js'")
          .script("/tools.js", "document.modelContext.registerTool({name: 'find'})");
    } else if (variant == 1) {
      head += "<meta name=webmcp content=yes><iframe src=/frame></iframe>";
      table.html("/frame", "<!doctype html>" + FORM);
    } else {
      head += FORM;
      table.status("/find", variant == 2 ? 200 : 404);
      Visit.Tool tool =
          new Visit.Tool(
              "find",
              "Finds a harbour",
              "",
              Visit.Handler.NONE,
              new Visit.Form(Table.SITE + "/find", "post"),
              false,
              null);
      browser =
          (url, fetcher, deadline) ->
              new Visit(
                  Visit.Ending.LOADED,
                  List.of(tool),
                  List.of(),
                  List.of(),
                  List.of(),
                  false,
                  false);
    }
  }

  private void signals() {
    String card = "{'name': 'tides', 'remotes': [{'url': '/tools'}]}";
    String catalog = "{'entries': [{'type': 'application/%s+json', 'url': '%s'}]}";
    String skill = "---\nname: tides\ndescription: Tides.\n---\n";
    int variant = variant();
    // Half of the servers know only the newer greeting, and half only the older.
    String known = variant % 2 == 0 ? "server/discover" : "initialize";
    table.on(
        "/tools",
        request -> {
          JsonNode call = Table.json(request);
          return (List.of(known, "tools/list").contains(call.path("method").asText())
                  ? Table.reply(
                      200,
                      "application/json",
                      "{\"id\": "
                          + call.path("id")
                          + ", \"result\": {\"supportedVersions\": [], \"protocolVersion\": \"1\","
                          + " \"capabilities\": {\"tools\": {}}, \"tools\": []}}")
                  : Table.reply(400, Site.TEXT, ""))
              .answer(request);
        });
    switch (variant) {
      case 0 ->
          table
              .json("/.well-known/ai-catalog.json", catalog.formatted("mcp-server-card", "/card"))
              .json("/card", card)
              .json("/.well-known/mcp.json", card.replace("/tools", "/stale"));
      case 1 -> table.json("/.well-known/mcp.json", card);
      case 2 ->
          table
              .json("/.well-known/ai-catalog.json", catalog.formatted("ai-catalog", "/nested"))
              .json("/nested", catalog.formatted("mcp-server-card", "/card"))
              .json("/card", card);
      default ->
          table
              .json(
                  "/.well-known/agent-skills/index.json",
                  "{'skills': [{'name': 'tides', 'description': 'Tides.'}]}")
              .text("/.well-known/agent-skills/tides/SKILL.md", skill)
              .json(
                  "/.well-known/api-catalog",
                  "{'linkset': [{'service-desc': [{'href': '/spec'}], 'service-doc': [{'href':"
                      + " '/guide.md'}]}]}")
              .text("/spec", "openapi: 3.1.0");
    }
  }

  private void a2a() {
    String current = "/.well-known/agent-card.json";
    String older = "/.well-known/agent.json";
    String card = "{'name': 'Tide', 'url': '" + Table.SITE + "/agent'}";
    table.on("/agent", Table.agent("tasks/get", -32001, -32601));
    switch (variant()) {
      case 0 -> table.json(current, card).json(older, card.replace("/agent", "/stale"));
      case 1 -> table.json(older, card);
      case 2 -> table.json(current, card).on("/agent", Table.agent("", -32001, -32001));
      default ->
          table
              .json(current, card.replace("}", ", 'preferredTransport': 'HTTP+JSON'}"))
              .on("/agent/*", Table.reply(404, "application/json", "{\"code\": -32001}"));
    }
  }
}
