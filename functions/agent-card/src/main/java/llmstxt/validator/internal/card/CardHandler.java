package llmstxt.validator.internal.card;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves the card, for 0.3 and 1.0 clients alike. The answer is the same for every request, so the
 * event is not even parsed, and no header can change the address that the card names.
 */
public final class CardHandler implements RequestStreamHandler {
  private static final String CARD =
      """
      {
        "name": "llms.txt Validator",
        "description": "Checks whether a website is ready for agents: its llms.txt, its WebMCP tools and its A2A agent. Says what to fix.",
        "version": "VERSION",
        "documentationUrl": "ORIGIN/guides/api.html",
        "protocolVersion": "0.3.0",
        "url": "ORIGIN/a2a",
        "preferredTransport": "JSONRPC",
        "supportedInterfaces": [
          {"url": "ORIGIN/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"},
          {"url": "ORIGIN/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "0.3"}
        ],
        "capabilities": {"streaming": false, "pushNotifications": false},
        "defaultInputModes": ["text/plain", "application/json"],
        "defaultOutputModes": ["text/plain", "application/json"],
        "skills": [
          {
            "id": "validate_llms_txt",
            "name": "Validate llms.txt",
            "description": "Validates a website's llms.txt, and reports on its WebMCP and A2A. Send a domain or URL as text, or a data part {\\"url\\": ...}. Returns a 0-100 score and findings with remedies. It answers within 4 seconds; for a large site, add \\"timeoutSeconds\\" (up to 25) to the data part. With \\"improve\\": true, it also returns the file with descriptions and working addresses from the site itself. With \\"links\\": \\"all\\", send back the report's \\"next\\" until there is none.",
            "tags": ["llms.txt", "validation", "webmcp", "a2a"],
            "examples": ["Check the llms.txt of example.com", "{\\"url\\": \\"example.com\\", \\"timeoutSeconds\\": 20}"]
          },
          {
            "id": "fix_llms_txt",
            "name": "Check and fix a draft llms.txt",
            "description": "Checks the text of an llms.txt that is not published yet. Send a data part {\\"draft\\": ...}, with \\"url\\" if you know where it will be served. Returns findings and, where there are safe edits, the corrected file as \\"fixed\\".",
            "tags": ["llms.txt", "draft", "fix"],
            "inputModes": ["application/json"]
          },
          {
            "id": "start_llms_txt",
            "name": "Build a first llms.txt",
            "description": "Builds an llms.txt for a site that has none, from its own sitemap, titles and descriptions. Send a data part {\\"url\\": ..., \\"starter\\": true}. Returns the file as \\"text\\".",
            "tags": ["llms.txt", "starter"],
            "inputModes": ["application/json"]
          }
        ]
      }
      """;

  private final byte[] response;
  private final Consumer<String> log;

  /** Not a lambda, since linking the first one is a good part of so small a cold start. */
  private static final class StandardOutput implements Consumer<String> {
    @Override
    public void accept(String line) {
      System.out.println(line);
    }
  }

  /** As Lambda creates it. */
  public CardHandler() {
    this(
        requireNonNull(
            System.getenv("PUBLIC_URL"), "The environment variable PUBLIC_URL is not set"),
        new StandardOutput());
  }

  /** {@code origin} is the service's public URL, without a final slash. */
  public CardHandler(String origin, Consumer<String> log) {
    this.log = log;
    String card = CARD.replace("VERSION", Product.VERSION).replace("ORIGIN", escape(origin));
    response =
        ("{\"statusCode\":200,\"headers\":{\"content-type\":\"application/json\",\"cache-control\":\"public,"
             + " max-age=300\",\"x-content-type-options\":\"nosniff\",\"etag\":\"\\\""
                + Integer.toHexString(card.hashCode())
                + "\\\"\"},\"body\":\""
                + escape(card)
                + "\"}")
            .getBytes(UTF_8);
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
  }

  @Override
  public void handleRequest(InputStream input, OutputStream output, @Nullable Context context)
      throws IOException {
    output.write(response);
    log.accept("{\"route\":\"card\",\"status\":200}");
  }
}
