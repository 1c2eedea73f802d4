package llmstxt.validator.internal.address;

import java.net.InetAddress;
import llmstxt.validator.internal.text.Texts;

/** A range of IP addresses. */
public record Cidr(InetAddress first, int bits) {
  /** Reads "10.0.0.0/8", or one address. */
  public static Cidr parse(String text) {
    String[] parts = text.strip().split("/", 2);
    InetAddress first = IpLiteral.parse(parts[0]);
    if (first != null) {
      int size = first.getAddress().length * 8;
      int bits =
          parts.length == 1 ? size : parts[1].matches("\\d{1,3}") ? Integer.parseInt(parts[1]) : -1;
      if (bits >= 0 && bits <= size) {
        return new Cidr(first, bits);
      }
    }
    throw new IllegalArgumentException(
        Texts.quote(text) + " is not an IP address or a range such as 10.0.0.0/8.");
  }

  public static Cidr of(InetAddress address) {
    return new Cidr(address, address.getAddress().length * 8);
  }

  public boolean contains(InetAddress address) {
    byte[] ours = first.getAddress();
    byte[] theirs = address.getAddress();
    if (ours.length != theirs.length) {
      return false;
    }
    for (int bit = 0; bit < bits; bit++) {
      if (((ours[bit / 8] ^ theirs[bit / 8]) & (0x80 >> (bit % 8))) != 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return first.getHostAddress() + "/" + bits;
  }
}
