package llmstxt.validator.internal.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The page, the guides and our llms.txt, each with its headers. */
public final class Assets {
  /** CloudFront sends the same ones; a test holds the template to this. */
  public static final Map<String, String> SECURITY_HEADERS =
      Map.of(
          "Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src"
                  + " 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
          "Strict-Transport-Security", "max-age=31536000",
          "X-Content-Type-Options", "nosniff",
          "X-Frame-Options", "DENY",
          "Referrer-Policy", "no-referrer");

  /** Names carry no hash, so each use is revalidated and a deploy is seen at once, and whole. */
  public static final String CACHE_CONTROL = "public, max-age=0, must-revalidate";

  /**
   * For the files under .well-known/, which any client may read. CloudFront sends the same ones.
   */
  public static final Map<String, String> DISCOVERY_HEADERS =
      Map.of(
          "Access-Control-Allow-Origin", "*",
          "Access-Control-Allow-Methods", "GET,HEAD,OPTIONS",
          "Access-Control-Allow-Headers", "Content-Type,If-None-Match",
          "Access-Control-Expose-Headers", "ETag,Link",
          "Link", "</.well-known/api-catalog>; rel=\"api-catalog\"");

  private static final String SKILL = ".well-known/agent-skills/llms-txt/SKILL.md";
  private static final String SKILLS_INDEX = ".well-known/agent-skills/index.json";
  private static final Map<String, String> TYPES_BY_NAME =
      Map.of(
          ".well-known/ai-catalog.json", "application/ai-catalog+json",
          ".well-known/mcp/server-card.json", "application/mcp-server-card+json",
          ".well-known/api-catalog",
              "application/linkset+json; profile=\"https://www.rfc-editor.org/info/rfc9727\"");
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "css",
          "text/css; charset=utf-8",
          "js",
          "text/javascript; charset=utf-8",
          "md",
          "text/markdown; charset=utf-8",
          "txt",
          "text/plain; charset=utf-8",
          "json",
          "application/json",
          "svg",
          "image/svg+xml",
          "xml",
          "application/xml");

  /** One file. All of them are text. */
  public record Asset(String contentType, String text) {}

  private Assets() {}

  /** One file, by its path without the first slash. */
  public static String text(String name) throws IOException {
    try (InputStream in =
        requireNonNull(Assets.class.getResourceAsStream("/static/" + name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** Every file by its path without the first slash, with the public URL filled in. */
  public static Map<String, Asset> load(String publicUrl) throws IOException {
    URI page =
        URI.create(
            requireNonNull(
                    Assets.class.getResource("/static/index.html"), "static/ is not packaged")
                .toString());
    if (!page.getScheme().equals("jar")) {
      return read(Path.of(page).resolveSibling(""), publicUrl);
    }
    Path jar =
        Path.of(
            URI.create(page.getRawSchemeSpecificPart().replaceFirst("!/static/index\\.html$", "")));
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      return read(files.getPath("/static"), publicUrl);
    }
  }

  private static Map<String, Asset> read(Path root, String publicUrl) throws IOException {
    Map<String, Asset> assets = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = root.relativize(file).toString().replace('\\', '/');
        String type =
            TYPES_BY_NAME.getOrDefault(name, TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
        if (type != null) {
          assets.put(name, new Asset(type, fillIn(Files.readString(file), publicUrl)));
        } else if (!file.getFileName().toString().startsWith(".")) {
          throw new IOException("No content type is known for static/" + name);
        }
      }
    }
    // An ARD manifest has the catalog's shape.
    assets.put(
        ".well-known/ard.json",
        new Asset(
            "application/json", requireNonNull(assets.get(".well-known/ai-catalog.json")).text()));
    // The skill names the public URL, so its digest is known only now.
    Asset index = requireNonNull(assets.get(SKILLS_INDEX));
    assets.put(
        SKILLS_INDEX,
        new Asset(
            index.contentType(),
            index
                .text()
                .replace("{{SKILL_DIGEST}}", digest(requireNonNull(assets.get(SKILL)).text()))));
    return assets;
  }

  private static String fillIn(String text, String publicUrl) {
    String host = URI.create(publicUrl).getHost();
    List<String> labels = Arrays.asList(host.split("\\.", -1));
    Collections.reverse(labels);
    return text.replace("{{PUBLIC_URL}}", publicUrl)
        .replace("{{PUBLIC_HOST}}", host)
        .replace("{{REVERSED_HOST}}", String.join(".", labels));
  }

  private static String digest(String text) {
    try {
      return "sha256:"
          + HexFormat.of()
              .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JVM has SHA-256", e);
    }
  }
}
