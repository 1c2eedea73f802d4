package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which a team gets the program: the Action's script, and the archive. */
class InstallIT {
  @TempDir private Path folder;

  @Test
  void theActionAnnotatesSumsUpAndTakesItsInputsAsData() throws Exception {
    String name = "--a $(touch ran); b";
    Cli.write(
        folder.resolve(name).resolve("llms.txt"), Site.fileOf(Stream.of("lost%0A::error::.md")));
    ProcessBuilder action =
        new ProcessBuilder(Programs.ROOT.resolve(".ci/action").toString())
            .directory(folder.toFile());
    action
        .environment()
        .putAll(
            Map.of(
                "INPUT_FOLDER",
                name,
                "INPUT_URL",
                "https://tide.invalid/",
                "INPUT_OFFLINE",
                "true",
                "INPUT_BASELINE",
                "",
                "INPUT_SARIF",
                "`touch ran`.sarif",
                "GITHUB_STEP_SUMMARY",
                "summary.md"));
    action.environment().put("JDK_JAVA_OPTIONS", '"' + Programs.NO_DNS + '"');
    Programs.Result result = Programs.run(action);
    assertThat(result.exit()).as(result.output()).isOne();
    // Java first says that it has picked up those options.
    assertThat(result.output().replaceFirst("NOTE: .*\n", ""))
        .startsWith("::error file=" + name + "/llms.txt,line=7,title=")
        .doesNotContain("%0A");
    assertThat(folder.resolve("summary.md")).content().contains("Score ");
    assertThat(folder.resolve("`touch ran`.sarif")).isNotEmptyFile();
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @Test
  void theArchiveRunsWithNoJavaFromAnyFolder() throws Exception {
    Path archive;
    try (Stream<Path> files = Files.list(Path.of("target"))) {
      archive = files.filter(file -> file.toString().endsWith(".tar.gz")).findFirst().orElse(null);
    }
    Programs.assume(archive != null, "the archive is built only with -Pdist");
    Path home = Files.createDirectory(folder.resolve("a home"));
    assertThat(
            Programs.run(
                    new ProcessBuilder("tar", "-xzf", archive.toString(), "-C", home.toString()))
                .exit())
        .isZero();
    Cli.write(folder.resolve("dist/llms.txt"), Site.fileOf(Stream.of("guide.md")));
    Cli.write(folder.resolve("dist/guide.md"), "# Guide\n\nWords.\n");
    assertThat(launch(home, "dist", "--url", "tide.invalid", "--offline", "--format", "html"))
        .contains("in good shape");

    Path keys = folder.resolve("keys.p12");
    Programs.run(
        new ProcessBuilder(
            Programs.java().replaceFirst("java$", "keytool"),
            "-genkeypair",
            "-keyalg",
            "EC",
            "-dname",
            "CN=tide",
            "-ext",
            "san=ip:127.0.0.1",
            "-keystore",
            keys.toString(),
            "-storepass",
            "secret"));
    javax.net.ssl.KeyManagerFactory managers = javax.net.ssl.KeyManagerFactory.getInstance("PKIX");
    managers.init(
        java.security.KeyStore.getInstance(keys.toFile(), "secret".toCharArray()),
        "secret".toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(managers.getKeyManagers(), null, null);
    try (Site site = new Site("127.0.0.1", tls).withDocs()) {
      assertThat(launch(home, site.url("/"))).contains("Score 100/100");
    }
    assertThat(
            java.security.KeyStore.getInstance(
                    home.resolve("runtime/lib/security/cacerts").toFile(), (char[]) null)
                .size())
        .isGreaterThan(50);
  }

  private String launch(Path home, String... arguments) throws Exception {
    ProcessBuilder launcher =
        new ProcessBuilder(
                Stream.concat(
                        Stream.of(home + "/bin/llms-txt-validator", "check"), Stream.of(arguments))
                    .toList())
            .directory(folder.toFile());
    launcher.environment().clear();
    // With -Xshare:on, a class-data archive that did not survive the move is an error.
    launcher
        .environment()
        .putAll(
            Map.of(
                "PATH",
                "/nowhere",
                "JDK_JAVA_OPTIONS",
                '"'
                    + Programs.NO_DNS
                    + "\" -Xshare:on -Djavax.net.ssl.trustStore=keys.p12"
                    + " -Djavax.net.ssl.trustStorePassword=secret"));
    Programs.Result result = Programs.run(launcher);
    assertThat(result.exit()).as(result.output()).isZero();
    return result.output();
  }
}
