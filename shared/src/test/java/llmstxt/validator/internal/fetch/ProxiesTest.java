package llmstxt.validator.internal.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProxiesTest {
  private static String serverFor(String url, Map<String, String> variables) {
    return String.valueOf(Proxies.of(variables).serverFor(HttpUrl.get(url)));
  }

  @Test
  void eachSchemeHasItsVariableAndLowerCaseWins() {
    Map<String, String> variables =
        Map.of(
            "http_proxy", "lower:1",
            "HTTP_PROXY", "upper:2",
            "https_proxy", " ",
            "HTTPS_PROXY", "http://me:secret@secure:3/");
    assertThat(serverFor("http://tide.test/", variables)).isEqualTo("lower:1");
    assertThat(serverFor("https://tide.test/", variables)).isEqualTo("secure:3");
    assertThat(serverFor("https://tide.test/", Map.of("http_proxy", "lower:1"))).isEqualTo("null");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          *                       | tide.test       | true
          tide.test               | tide.test       | true
          a.test, TIDE.test       | docs.tide.test. | true
          .tide.test              | tide.test       | true
          *.tide.test             | docs.tide.test  | true
          tide.test               | riptide.test    | false
          tide.test:80            | tide.test       | true
          tide.test:8080          | tide.test       | false
          10.0.0.0/8              | 10.1.2.3        | true
          10.0.0.0/8              | 11.1.2.3        | false
          2.3                     | 10.1.2.3        | false
          fd00::1                 | [fd00::1]       | true
          [fd00::1]:80            | [fd00::1]       | true
          <local>,,10.*,:,.       | tide.test       | false
          <local>,,10.*,:,.       | 10.1.2.3        | false
          """)
  void whatNoProxyCoversIsAskedDirectly(String list, String host, boolean isDirect) {
    assertThat(serverFor("http://" + host, Map.of("http_proxy", "proxy:1", "NO_PROXY", list)))
        .isEqualTo(isDirect ? "null" : "proxy:1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "socks5://me:secret@proxy:1080",
        "https://me:secret@proxy",
        "http://me:secret@proxy:port",
        "http://me:12/secret@proxy",
        "http://me:12#secret@proxy",
        "http://me:secret@"
      })
  void anUnusableValueIsRefusedWithoutBeingQuoted(String value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Proxies.of(Map.of("HTTPS_PROXY", value)))
        .withMessageContaining("HTTPS_PROXY")
        .withMessageNotContaining("secret");
  }
}
