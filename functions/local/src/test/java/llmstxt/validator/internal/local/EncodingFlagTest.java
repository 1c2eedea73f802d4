package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingFlagTest {
  private static final String SOUND = Site.FILE.replace("# Tide", "# Příručka");
  private static final String FAULTY = SOUND.replace("# P", "#P");

  @TempDir private Path folder;

  private Path save(String text, String encoding) throws IOException {
    return Files.writeString(folder.resolve("llms.txt"), text, Charset.forName(encoding));
  }

  @Test
  void withoutItFixLeavesTheBytesAndSaysWhy() throws IOException {
    Path file = save(FAULTY, "windows-1250");
    assertThat(Cli.check(file, "--links", "none", "--fix").err())
        .contains("not fixed", "--encoding");
    assertThat(file).hasBinaryContent(FAULTY.getBytes("windows-1250"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1250", "latin2", "MacCentralEurope", "UTF-16LE"})
  void withItFixWritesUtf8(String encoding) throws IOException {
    Path file = save(FAULTY, encoding);
    Cli run = Cli.check(file, "--links", "none", "--fix", "--encoding", encoding);
    assertThat(run.exit()).isZero();
    assertThat(run.err()).contains("It is now in UTF-8.");
    assertThat(Files.readString(file)).isEqualTo(SOUND);
  }

  @Test
  void itAppliesToAFolder() throws IOException {
    save(SOUND, "windows-1250");
    Cli run =
        Cli.check(
            folder,
            "--url",
            "https://tide.test/",
            "--offline",
            "--improve",
            "--encoding",
            "cp1250");
    assertThat(run.out()).isEqualTo(SOUND);
    assertThat(run.err()).contains("not-utf-8");
  }

  @ParameterizedTest
  @CsvSource({
    "ansi,does not know",
    "'',does not know",
    "US-ASCII,line 1 has bytes",
    "UTF-8,line 1 has bytes"
  })
  void aWrongNameIsAWrongCall(String name, String message) throws IOException {
    Path file = save(FAULTY, "windows-1250");
    for (Cli run :
        new Cli[] {
          Cli.check(file, "--links", "none", "--fix", "--encoding", name),
          Cli.check(folder, "--url", "https://tide.test/", "--offline", "--encoding", name)
        }) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains(message).hasLineCount(1);
    }
    assertThat(file).hasBinaryContent(FAULTY.getBytes("windows-1250"));
  }
}
