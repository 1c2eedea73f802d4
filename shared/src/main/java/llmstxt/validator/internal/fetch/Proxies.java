package llmstxt.validator.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Cidr;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.text.Texts;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The proxies that http_proxy, https_proxy and no_proxy name. */
public final class Proxies {
  public static final Proxies NONE = new Proxies(null, null, List.of());

  /** A name, or an IPv6 address in brackets, and perhaps a port. */
  private static final Pattern HOST_AND_PORT =
      Pattern.compile("(?:\\[(.+)]|([^:]+))(?::(\\d{1,5}))?");

  private final @Nullable Server http;
  private final @Nullable Server https;
  private final List<String> exceptions;

  /** {@code authorization} is the value of Proxy-Authorization. */
  record Server(String host, int port, @Nullable String authorization) {
    @Override
    public String toString() {
      return host + ":" + port;
    }
  }

  private Proxies(@Nullable Server http, @Nullable Server https, List<String> exceptions) {
    this.http = http;
    this.https = https;
    this.exceptions = exceptions;
  }

  /**
   * Reads the variables. A name in lower case wins over the same in upper case.
   *
   * @throws IllegalArgumentException if a proxy's address is unusable. The message never holds the
   *     value, which may have a password in it.
   */
  public static Proxies of(Map<String, String> variables) {
    return new Proxies(
        find(variables, "http_proxy").map(Proxies::server).orElse(null),
        find(variables, "https_proxy").map(Proxies::server).orElse(null),
        find(variables, "no_proxy").stream()
            .flatMap(list -> Stream.of(Texts.lower(list.getValue()).split("[,\\s]+")))
            .toList());
  }

  private static Optional<Map.Entry<String, String>> find(
      Map<String, String> variables, String name) {
    return Stream.of(name, name.toUpperCase(java.util.Locale.ROOT))
        .map(spelling -> Map.entry(spelling, variables.getOrDefault(spelling, "").strip()))
        .filter(variable -> !variable.getValue().isEmpty())
        .findFirst();
  }

  private static Server server(Map.Entry<String, String> variable) {
    String value = variable.getValue();
    HttpUrl url = HttpUrl.parse(value.contains("://") ? value : "http://" + value);
    if (url == null
        || url.isHttps()
        || !url.encodedPath().equals("/")
        || url.query() != null
        || url.fragment() != null) {
      throw new IllegalArgumentException(
          "The variable "
              + variable.getKey()
              + " must name an HTTP proxy, as http://HOST:PORT or http://USER:PASSWORD@HOST:PORT."
              + " Percent-encode any special characters in the password.");
    }
    return new Server(
        url.host(),
        url.port(),
        url.username().isEmpty() && url.password().isEmpty()
            ? null
            : Credentials.basic(url.username(), url.password(), UTF_8));
  }

  boolean isEmpty() {
    return http == null && https == null;
  }

  /** The proxy for this address, or null if the variables name none. */
  @Nullable Server serverFor(HttpUrl url) {
    Server server = url.isHttps() ? https : http;
    String host = url.host().replaceFirst("\\.$", "");
    return exceptions.stream().anyMatch(entry -> covers(entry, host, url.port())) ? null : server;
  }

  /** Tools differ in what no_proxy may hold, so an entry of another form just covers nothing. */
  private static boolean covers(String entry, String host, int port) {
    Matcher parts = HOST_AND_PORT.matcher(entry);
    String name = entry;
    if (parts.matches()) {
      if (parts.group(3) != null && Integer.parseInt(parts.group(3)) != port) {
        return false;
      }
      name = parts.group(parts.group(1) == null ? 2 : 1);
    }
    if (name.equals("*")) {
      return true;
    }
    InetAddress literal = IpLiteral.parse(host);
    try {
      return literal == null
          ? ("." + host).endsWith("." + name.replaceAll("^\\*?\\.|\\.$", ""))
          : Cidr.parse(name).contains(literal);
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}
