package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which a team gets the program: the Action's script, npm, and the archive. */
class InstallIT {
  @TempDir private Path folder;

  @Test
  void theActionAnnotatesSumsUpAndTakesItsInputsAsData() throws Exception {
    String name = "--a $(touch ran); b";
    Cli.write(
        folder.resolve(name).resolve("llms.txt"), Site.fileOf(Stream.of("lost%0A::error::.md")));
    ProcessBuilder action = action(Programs.ROOT);
    ProcessBuilder where =
        action(Programs.ROOT).command(Programs.ROOT + "/.ci/llms-txt-validator", "--cache-folder");
    Files.copy(
        Path.of("target/llms-txt-validator.jar"),
        Files.createDirectories(Path.of(Programs.run(where).output().strip()))
            .resolve("llms-txt-validator.jar"));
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
        .startsWith("::error file=" + name + "/llms.txt,title=llms.txt::Fails")
        .contains("\n::error file=" + name + "/llms.txt,line=7,title=")
        .doesNotContain("%0A");
    assertThat(folder.resolve("summary.md")).content().contains("Score ");
    assertThat(folder.resolve("`touch ran`.sarif")).isNotEmptyFile();
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  private ProcessBuilder action(Path checkout) throws IOException {
    Cli.write(folder.resolve("bâti/llms.txt"), Site.fileOf(Stream.of("guide.md")));
    Cli.write(folder.resolve("bâti/guide.md"), "# Guide\n\nWords.\n");
    ProcessBuilder action =
        new ProcessBuilder(checkout.resolve(".ci/action").toString()).directory(folder.toFile());
    action
        .environment()
        .putAll(
            Map.of(
                "INPUT_FOLDER",
                "bâti",
                "INPUT_URL",
                "https://tide.invalid/",
                "INPUT_OFFLINE",
                "true",
                "GITHUB_STEP_SUMMARY",
                "summary.md",
                "XDG_CACHE_HOME",
                folder.resolve("cache").toString()));
    return action;
  }

  /** A PATH with these programs, and the few that every system has. */
  private String pathWith(String... programs) throws IOException {
    Path bin = Files.createTempDirectory(folder, "bin");
    for (String name :
        Stream.concat(
                Stream.of(programs),
                Stream.of(
                    "sh bash cat cksum cut dirname find grep gzip mkdir mktemp mv readlink rm sed sha256sum sort tar uname xargs"
                        .split(" ", -1)))
            .toList()) {
      Files.createSymbolicLink(bin.resolve(name), Programs.require(name));
    }
    return bin.toString();
  }

  private ProcessBuilder withoutJava(ProcessBuilder program, String... programs)
      throws IOException {
    program.environment().keySet().removeIf(name -> name.matches("JAVA_HOME.*|LANG|LC_.*"));
    program.environment().put("PATH", pathWith(programs));
    return program;
  }

  private static String succeed(ProcessBuilder program) throws Exception {
    Programs.Result result = Programs.run(program);
    assertThat(result.exit()).as(result.output()).isZero();
    return result.output();
  }

  private static List<Path> built(String folder, String ending) throws IOException {
    Programs.assume(Files.exists(Path.of("target/npm")), "the archives are built only with -Pdist");
    try (Stream<Path> files = Files.list(Path.of(folder).toAbsolutePath())) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }

  @Test
  @Tag("full")
  void theActionBuildsACloneOnce() throws Exception {
    Path origin = Files.createDirectory(folder.resolve("origin"));
    succeed(
        new ProcessBuilder(
                "bash",
                "-ec",
                """
                tar -cf - -C "$1" --exclude=target --exclude=node_modules --exclude=.git . | tar -xf -
                git init -q && git add -A && git -c user.name=Test -c user.email=test@tide.invalid commit -qm Test
                git clone -q "file://$PWD" ../clone
                """,
                "-",
                Programs.ROOT.toString())
            .directory(origin.toFile()));
    Path clone = folder.resolve("clone");
    assertThat(Programs.run(withoutJava(action(clone))).output()).contains("needs a JDK");
    assertThat(Programs.run(withoutJava(action(clone), "javac")).output()).contains("needs Maven");

    ProcessBuilder first = action(clone);
    first
        .environment()
        .merge(
            "MAVEN_OPTS",
            "-Dmaven.repo.local=" + System.getProperty("localRepository"),
            (a, b) -> a + " " + b);
    assertThat(succeed(first)).contains("Building", "Score 100/100");
    assertThat(succeed(withoutJava(action(clone), "java")))
        .contains("Score 100/100")
        .doesNotContain("Building");
  }

  @Test
  void theActionTakesAReleaseOnlyWithItsChecksum() throws Exception {
    Path archive = built("target", ".tar.gz").get(0);
    byte[] bytes = Files.readAllBytes(archive);
    String release = "/tide/validator/releases/download/v1.0.0/";
    try (Site github =
        new Site()
            .on(release + archive.getFileName(), Site.reply(200, "application/gzip", bytes))) {
      ProcessBuilder action = withoutJava(action(Programs.ROOT), "curl");
      action
          .environment()
          .putAll(
              Map.of(
                  "GITHUB_SERVER_URL",
                  github.url(""),
                  "ACTION_REPOSITORY",
                  "tide/validator",
                  "ACTION_REF",
                  "v1.0.0",
                  "no_proxy",
                  "*"));
      github.text(release + "SHA256SUMS", "0".repeat(64) + "  " + archive.getFileName() + "\n");
      assertThat(Programs.run(action))
          .satisfies(
              run -> assertThat(run.exit()).isEqualTo(2),
              run -> assertThat(run.output()).contains("does not match the checksum"));
      github.text(
          release + "SHA256SUMS",
          okio.ByteString.of(bytes).sha256().hex() + "  " + archive.getFileName() + "\n");
      assertThat(succeed(action)).contains("Score 100/100");
      int asked = github.requests().size();
      succeed(action);
      assertThat(github.requests()).hasSize(asked);
    }
  }

  @Test
  void theNpmPackagesRunWithNoJavaNoLocaleAndNoScript() throws Exception {
    List<String> install =
        new ArrayList<>(
            List.of(
                Programs.require("npm").toString(),
                "install",
                "--offline",
                "--ignore-scripts",
                "--cache",
                folder + "/cache"));
    built("target/npm", ".tgz").forEach(tarball -> install.add(tarball.toString()));
    Path project = Cli.write(folder.resolve("marée/package.json"), "{}").getParent();
    succeed(new ProcessBuilder(install).directory(project.toFile()));
    Cli.write(project.resolve("bâti/llms.txt"), Site.fileOf(Stream.of("été.md")));
    Cli.write(project.resolve("bâti/été.md"), "# Summer\n\nWords.\n");

    ProcessBuilder npx =
        withoutJava(
                new ProcessBuilder(
                    Programs.require("npx").toString(),
                    "--no",
                    "--offline",
                    "llms-txt-validator",
                    "check",
                    "bâti",
                    "--url",
                    "tide.invalid",
                    "--offline"),
                "node")
            .directory(project.toFile());
    assertThat(succeed(npx)).contains("bâti/llms.txt: Score 100/100");
    Files.delete(project.resolve("bâti/été.md"));
    assertThat(Programs.run(npx).exit()).isOne();
  }

  @Test
  void theArchiveRunsWithNoJavaFromAnyFolder() throws Exception {
    Path archive = built("target", ".tar.gz").get(0);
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
