package llmstxt.validator.internal.address;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;

/** Which addresses may be connected to: the public ones, and any that an operator allowed. */
public record AddressPolicy(List<Cidr> allowed) {
  public static final AddressPolicy PUBLIC = new AddressPolicy(List.of());

  /** IANA's special-purpose ranges that are not globally reachable, multicast, and 6to4. */
  private static final List<Cidr> SPECIAL =
      Stream.of(
              "0.0.0.0/8",
              "10.0.0.0/8",
              "100.64.0.0/10",
              "127.0.0.0/8",
              "169.254.0.0/16",
              "172.16.0.0/12",
              "192.0.0.0/24",
              "192.0.2.0/24",
              "192.88.99.0/24",
              "192.168.0.0/16",
              "198.18.0.0/15",
              "198.51.100.0/24",
              "203.0.113.0/24",
              "224.0.0.0/3",
              "2001::/23",
              "2001:db8::/32",
              "2002::/16",
              "3fff::/20")
          .map(Cidr::parse)
          .toList();

  /** All other IPv6 is local, or wraps an IPv4 address (mapped, compatible, NAT64). */
  private static final Cidr GLOBAL_IPV6 = Cidr.parse("2000::/3");

  public AddressPolicy {
    allowed = List.copyOf(allowed);
  }

  public static AddressPolicy allowing(String... ranges) {
    return new AddressPolicy(Stream.of(ranges).map(Cidr::parse).toList());
  }

  public AddressPolicy and(List<Cidr> more) {
    return new AddressPolicy(Stream.concat(allowed.stream(), more.stream()).toList());
  }

  public boolean allows(InetAddress address) {
    return isPublic(address) || allowed.stream().anyMatch(range -> range.contains(address));
  }

  public static boolean isPublic(InetAddress address) {
    return (address instanceof Inet4Address || GLOBAL_IPV6.contains(address))
        && SPECIAL.stream().noneMatch(range -> range.contains(address));
  }
}
