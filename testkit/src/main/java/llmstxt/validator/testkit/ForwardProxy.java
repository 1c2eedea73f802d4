package llmstxt.validator.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An HTTP proxy on a free loopback port. It knows only the hosts that it is given. */
public final class ForwardProxy implements AutoCloseable {
  private final ServerSocket server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, Site> sites = new ConcurrentHashMap<>();
  private final Queue<String> requests = new ConcurrentLinkedQueue<>();
  private volatile String wantedHeader = "";
  private volatile String refusal = "503 Unknown host";

  public ForwardProxy() {
    try {
      server = new ServerSocket();
      server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 128);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    threads.execute(this::accept);
  }

  /** As "127.0.0.1:PORT". */
  public String address() {
    return "127.0.0.1:" + server.getLocalPort();
  }

  /** Requests for this host, at any port, go to the site. */
  public ForwardProxy route(String host, Site site) {
    sites.put(host, site);
    return this;
  }

  /** Answers 407 unless Proxy-Authorization has this value. */
  public ForwardProxy requiring(String authorization) {
    wantedHeader = "Proxy-Authorization: " + authorization + "\r\n";
    return this;
  }

  /** The status and reason for a host without a route, which header lines may follow. */
  public ForwardProxy refusingWith(String head) {
    refusal = head;
    return this;
  }

  /** Each request so far, as "GET http://host/path" or "CONNECT host:443". */
  public List<String> requests() {
    return List.copyOf(requests);
  }

  private void accept() {
    try {
      while (true) {
        Socket client = server.accept();
        threads.execute(() -> serve(client));
      }
    } catch (IOException e) {
      // The proxy was closed.
    }
  }

  private void serve(Socket client) {
    try (client) {
      String head = readHead(client.getInputStream());
      String[] line = head.split(" ", 3);
      requests.add(line[0] + " " + line[1]);
      boolean isTunnel = line[0].equals("CONNECT");
      Site site = sites.get(URI.create(isTunnel ? "//" + line[1] : line[1]).getHost());
      if (!head.contains(wantedHeader) || site == null) {
        String status = head.contains(wantedHeader) ? refusal : "407 Log in";
        write(client, "HTTP/1.1 " + status + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        return;
      }
      try (Socket upstream = new Socket(InetAddress.getLoopbackAddress(), site.port())) {
        threads.execute(() -> pump(upstream, client, isTunnel));
        write(
            isTunnel ? client : upstream,
            isTunnel
                ? "HTTP/1.1 200 Connected\r\n\r\n"
                : head.replaceAll("(?im)^Proxy-Authorization:.*\r\n", ""));
        client.getInputStream().transferTo(upstream.getOutputStream());
      }
    } catch (IOException e) {
      // Either side may end the connection.
    }
  }

  /** A plain connection serves one request, since the client's next may be for another host. */
  private static void pump(Socket site, Socket client, boolean isTunnel) {
    try (client) {
      if (!isTunnel) {
        write(client, readHead(site.getInputStream()).stripTrailing());
        write(client, "\r\nConnection: close\r\n\r\n");
      }
      site.getInputStream().transferTo(client.getOutputStream());
    } catch (IOException e) {
      // Either side may end the connection.
    }
  }

  private static void write(Socket to, String text) throws IOException {
    to.getOutputStream().write(text.getBytes(ISO_8859_1));
  }

  private static String readHead(InputStream in) throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      int next = in.read();
      if (next < 0) {
        throw new EOFException();
      }
      head.append((char) next);
    }
    return head.toString();
  }

  @Override
  public void close() throws IOException {
    server.close();
    threads.shutdownNow();
  }
}
