package llmstxt.validator.internal.address;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a host as an IP address, in every spelling that a browser accepts. */
public final class IpLiteral {
  private static final Pattern PART =
      Pattern.compile("0[xX][0-9a-fA-F]{0,16}|0[0-7]{0,20}|[1-9][0-9]{0,10}");
  private static final Pattern IPV6 = Pattern.compile("[0-9a-fA-F]*:[0-9a-fA-F:.]+");

  private IpLiteral() {}

  /** The address that the host spells, or null if it is a name. */
  public static @Nullable InetAddress parse(String host) {
    try {
      if (host.contains(":")) {
        // In brackets, the JDK never takes it for a name to look up.
        return IPV6.matcher(host).matches() ? InetAddress.getByName("[" + host + "]") : null;
      }
      byte[] bytes = host.isEmpty() || !Character.isDigit(host.charAt(0)) ? null : ipv4(host);
      return bytes == null ? null : InetAddress.getByAddress(bytes);
    } catch (UnknownHostException | NumberFormatException e) {
      return null;
    }
  }

  /** The WHATWG URL standard's "IPv4 parser": the last part fills all the bytes that are left. */
  private static byte @Nullable [] ipv4(String host) {
    String[] parts =
        (host.endsWith(".") ? host.substring(0, host.length() - 1) : host).split("\\.", -1);
    if (parts.length > 4) {
      return null;
    }
    long address = 0;
    for (int i = 0; i < parts.length; i++) {
      if (!PART.matcher(parts[i]).matches()) {
        return null;
      }
      long value = parts[i].equalsIgnoreCase("0x") ? 0 : Long.decode(parts[i]);
      int bits = i < parts.length - 1 ? 8 : 8 * (4 - i);
      if (value >= 1L << bits) {
        return null;
      }
      address = (address << bits) | value;
    }
    return ByteBuffer.allocate(4).putInt((int) address).array();
  }
}
