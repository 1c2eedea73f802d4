package llmstxt.validator.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;

/** Listens on 127.0.0.2, which tests never allow, and counts whatever arrives over TCP or UDP. */
public final class Tripwire implements AutoCloseable {
  public static final String ADDRESS = "127.0.0.2";

  private final java.nio.channels.ServerSocketChannel tcp;
  private final java.nio.channels.DatagramChannel udp;
  private int hits;

  public Tripwire() {
    try {
      tcp =
          java.nio.channels.ServerSocketChannel.open().bind(new InetSocketAddress(ADDRESS, 0), 128);
      udp = java.nio.channels.DatagramChannel.open().bind(tcp.getLocalAddress());
      tcp.configureBlocking(false);
      udp.configureBlocking(false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int port() {
    return tcp.socket().getLocalPort();
  }

  public String url(String path) {
    return "http://" + ADDRESS + ":" + port() + path;
  }

  /** The kernel queues what arrives, so no thread has to be waiting for it. */
  public int hits() throws IOException {
    for (var connection = tcp.accept(); connection != null; connection = tcp.accept()) {
      connection.close();
      hits++;
    }
    while (udp.receive(ByteBuffer.allocate(1)) != null) {
      hits++;
    }
    return hits;
  }

  @Override
  public void close() throws IOException {
    tcp.close();
    udp.close();
  }
}
