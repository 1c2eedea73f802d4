package llmstxt.validator.internal.address;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import llmstxt.validator.InvalidInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      textBlock =
          """
          tide.test|https://tide.test/|https://tide.test/llms.txt
            TIDE.Test\u00A0|https://tide.test/|https://tide.test/llms.txt
          <http://tide.test:80/a/b.html?x=1#top>|http://tide.test/a/b.html?x=1|http://tide.test/a/llms.txt
          tide.test:8080/docs|https://tide.test:8080/docs|https://tide.test:8080/docs/llms.txt
          //tide.test/v1.2|https://tide.test/v1.2|https://tide.test/v1.2/llms.txt
          HTTPS://TIDE.TEST/LLMS.TXT|https://tide.test/llms.txt|https://tide.test/llms.txt
          tide.test/llms-fr.txt|https://tide.test/llms-fr.txt|https://tide.test/llms-fr.txt
          bücher.test|https://xn--bcher-kva.test/|https://xn--bcher-kva.test/llms.txt
          straße.test|https://xn--strae-oqa.test/|https://xn--strae-oqa.test/llms.txt
          0x7f.1|https://127.0.0.1/|https://127.0.0.1/llms.txt
          """)
  void readsInputAsPeopleTypeIt(String input, String url, String file) {
    assertThat(Target.parse(input).url()).hasToString(url);
    assertThat(Target.parse(input).nearestFile()).hasToString(file);
  }

  @ParameterizedTest
  @CsvSource({
    "'',url-missing",
    "'  ',url-missing",
    "http://,url-invalid",
    "two words,url-invalid",
    "/docs,url-invalid",
    "llms.txt,url-invalid",
    "tide.test:99999,url-invalid",
    "ftp://tide.test,url-scheme",
    "javascript:alert(1),url-scheme",
    "file:///etc/passwd,url-scheme",
    "mailto:a@tide.test,url-scheme",
    "https://ann:secret@tide.test,url-credentials",
    "ann:secret@tide.test,url-credentials"
  })
  void namesTheCauseAndNeverRepeatsASecret(String input, String code) {
    assertThatThrownBy(() -> Target.parse(input))
        .isInstanceOfSatisfying(
            InvalidInputException.class, e -> assertThat(e.code()).isEqualTo(code))
        .hasMessageNotContaining("secret");
  }
}
