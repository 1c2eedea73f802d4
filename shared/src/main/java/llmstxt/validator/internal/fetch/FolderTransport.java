package llmstxt.validator.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import okio.Okio;

/** Answers for the addresses that a folder covers, and passes the rest on. */
public final class FolderTransport extends ForwardingTransport {
  private static final Map<String, String> TYPES =
      Map.of(
          "md",
          "text/markdown",
          "mdx",
          "text/markdown",
          "markdown",
          "text/markdown",
          "js",
          "text/javascript",
          "mjs",
          "text/javascript",
          "json",
          "application/json");

  private static final String MISSING_FILE = "X-Missing-File";

  private final Folder folder;

  public FolderTransport(Folder folder, Transport elsewhere) {
    super(elsewhere);
    this.folder = folder;
  }

  /** The folder's host need not exist yet. What is passed on is admitted as it is sent. */
  @Override
  public void admit(String host) throws FetchException {
    if (!host.equals(folder.base().host())) {
      super.admit(host);
    }
  }

  @Override
  public boolean isFree(HttpUrl url) {
    return isAnsweredHere(url) || super.isFree(url);
  }

  @Override
  public boolean isOnDisk(HttpUrl url) {
    return folder.covers(url);
  }

  @Override
  public Optional<List<HttpUrl>> files() {
    return Optional.of(folder.files());
  }

  /** What production answers for a made-up address says nothing about a file that is here. */
  private boolean isAnsweredHere(HttpUrl url) {
    return folder.covers(url)
        || (Urls.sameOrigin(url, folder.base()) && url.encodedPath().contains(Urls.NO_SUCH_PAGE));
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    HttpUrl url = request.url();
    if (!isAnsweredHere(url)) {
      try {
        return super.exchange(request, deadline, reader);
      } catch (FetchException e) {
        // The site may be at a private address. That we may not request it does not make its links
        // broken.
        throw e.failure() == Failure.FORBIDDEN_ADDRESS && url.host().equals(folder.base().host())
            ? new FetchException(Failure.NOT_OPENED)
            : e;
      }
    }
    okhttp3.Response.Builder answer =
        new okhttp3.Response.Builder()
            .request(request)
            .protocol(okhttp3.Protocol.HTTP_1_1)
            .message("");
    if (!folder.covers(url)) {
      return reader.read(answer.code(404).build());
    }
    Path own = folder.find(url).orElse(null);
    Hosting.Route route = folder.route(url, own != null).orElse(null);
    // The control asks what this folder gives for a wrong address, and not what another site does.
    boolean isControl = url.encodedPath().contains(Urls.NO_SUCH_PAGE);
    if (route != null && route.status() != 200 && (!isControl || folder.covers(route.target()))) {
      return reader.read(
          answer.code(route.status()).header("Location", route.target().toString()).build());
    }
    HttpUrl source = route == null ? url : route.target();
    if (!folder.covers(source) || source.encodedPath().startsWith("/.netlify/")) {
      if (isControl) {
        return reader.read(answer.code(404).build());
      }
      throw new FetchException(Failure.NO_SERVER);
    }
    Path file = route == null ? own : folder.find(source).orElse(null);
    if (file == null) {
      return reader.read(
          answer
              .code(404)
              .addHeader(MISSING_FILE, URLEncoder.encode(folder.missingFile(source), UTF_8))
              .build());
    }
    if (!request.method().matches("GET|HEAD")) {
      return reader.read(answer.code(405).build());
    }
    HttpUrl proper = route == null ? withRightSlash(url, file) : url;
    // Not every host does it, so the redirect is no permanent one.
    if (!proper.equals(url) && folder.route(proper, true).isEmpty()) {
      return reader.read(answer.code(302).header("Location", proper.toString()).build());
    }
    try (InputStream in = new java.io.BufferedInputStream(Files.newInputStream(file))) {
      return reader.read(
          answer
              .code(200)
              .header("Content-Type", type(file, in))
              .body(okhttp3.ResponseBody.create(Okio.buffer(Okio.source(in)), null, -1))
              .build());
    }
  }

  /** Hosts redirect to this, so that the page's relative links start from its directory. */
  private static HttpUrl withRightSlash(HttpUrl url, Path file) {
    if (file.endsWith("index.html")) {
      return Urls.fileName(url).matches("|index(?:\\.html)?")
          ? url
          : url.newBuilder().addPathSegment("").build();
    }
    return Urls.fileName(url).isEmpty()
        ? url.newBuilder().removePathSegment(url.pathSize() - 1).build()
        : url;
  }

  /** The file that a folder lacks, if that is what this answer says. */
  public static Optional<String> missingFile(Answer.Served answer) {
    return Optional.of(answer.header(MISSING_FILE))
        .filter(name -> name.matches("(?:[\\w.*+-]|%\\p{XDigit}{2})++"))
        .map(name -> java.net.URLDecoder.decode(name, UTF_8));
  }

  /** The type that a well set-up host would send. A page names its own encoding. */
  private static String type(Path file, InputStream content) throws IOException {
    String name = Texts.lower(file.getFileName().toString());
    String type =
        Optional.ofNullable(TYPES.get(name.substring(name.lastIndexOf('.') + 1)))
            .orElse(java.net.URLConnection.guessContentTypeFromName(name));
    if (type == null) {
      type =
          requireNonNullElse(
              java.net.URLConnection.guessContentTypeFromStream(content), "text/plain");
    }
    return type.startsWith("text/") && !type.equals("text/html") ? type + "; charset=utf-8" : type;
  }
}
