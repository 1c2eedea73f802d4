package llmstxt.validator.internal.address;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens no socket. */
class AddressPolicyTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0.0.0",
        "10.1.2.3",
        "100.64.0.1",
        "100.127.255.255",
        "127.0.0.1",
        "169.254.169.254",
        "172.16.0.1",
        "172.31.255.255",
        "192.0.0.192",
        "192.0.2.1",
        "192.168.1.1",
        "198.19.0.1",
        "203.0.113.9",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fc00::1",
        "fd00:ec2::254",
        "fe80::1",
        "ff02::1",
        "::ffff:10.0.0.1",
        "::10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
        "2001::1",
        "2001:db8::1"
      })
  void refusesWhatIsNotPublic(String address) {
    assertThat(AddressPolicy.PUBLIC.allows(IpLiteral.parse(address))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "9.255.255.255",
        "11.0.0.0",
        "100.63.255.255",
        "100.128.0.0",
        "172.15.255.255",
        "172.32.0.0",
        "223.255.255.255",
        "2001:200::1",
        "2600::1"
      })
  void allowsTheirPublicNeighbours(String address) {
    assertThat(AddressPolicy.PUBLIC.allows(IpLiteral.parse(address))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "127.0.0.2",
        "2130706434",
        "0x7f000002",
        "0x7f.2",
        "0177.0.0.02",
        "127.2",
        "127.0.2",
        "127.0.0.2.",
        "017700000002",
        "::ffff:7f00:2"
      })
  void readsEverySpelling(String spelling) {
    assertThat(IpLiteral.parse(spelling).getHostAddress()).isEqualTo("127.0.0.2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1password.com",
        "1.2.3.4.5",
        "256.1.1.1",
        "08.1.1.1",
        "4294967296",
        "a:b",
        "0xffffffffffffffff"
      })
  void takesNothingElseForAnAddress(String host) {
    assertThat(IpLiteral.parse(host)).isNull();
  }

  @Test
  void allowsOnlyTheRangeThatWasNamed() {
    AddressPolicy policy = AddressPolicy.allowing("10.1.0.0/17");
    assertThat(policy.allows(IpLiteral.parse("10.1.127.255"))).isTrue();
    assertThat(policy.allows(IpLiteral.parse("10.1.128.0"))).isFalse();
    assertThatThrownBy(() -> Cidr.parse("10.0.0.0/33"))
        .hasMessageContaining("not an IP address or a range");
  }
}
