package llmstxt.validator.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import llmstxt.validator.testkit.Programs;

/** Notes the browsers that one test starts, to tell them from those of the tests beside it. */
final class Launches {
  private final Path launcher;
  private final Path log;

  Launches(Path folder) throws IOException {
    log = Files.createFile(folder.resolve("profiles"));
    launcher =
        Files.writeString(
            folder.resolve("chromium"),
            """
            #!/bin/sh
            echo "${1#--user-data-dir=}" >> '%s'
            exec '%s' "$@"
            """
                .formatted(log, Programs.require("chromium")));
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
  }

  Installation installation() {
    return Installation.at(launcher);
  }

  void assertOneRanAndLeftNothing() throws IOException {
    List<String> profiles = Files.readAllLines(log);
    assertThat(profiles).singleElement().asString().contains("llms-txt-browser");
    assertThat(Path.of(profiles.get(0))).doesNotExist();
    assertThat(ProcessHandle.allProcesses().flatMap(other -> other.info().commandLine().stream()))
        .filteredOn(command -> command.contains(profiles.get(0)))
        .isEmpty();
  }
}
