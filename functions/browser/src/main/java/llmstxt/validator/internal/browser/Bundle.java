package llmstxt.validator.internal.browser;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.brotli.dec.BrotliInputStream;

/** The Chromium for Lambda that the deploy build puts into the function's jar. */
final class Bundle {
  private Bundle() {}

  /** It takes seconds, so it is done once, before SnapStart's snapshot. */
  static Installation unpack(Path folder) throws IOException {
    Path executable = Files.createDirectories(folder).resolve("chromium");
    try (InputStream in = open("chromium.br")) {
      Files.copy(in, executable, StandardCopyOption.REPLACE_EXISTING);
    }
    Files.setPosixFilePermissions(
        executable, java.nio.file.attribute.PosixFilePermissions.fromString("r-x------"));
    extract("al2023.tar.br", folder);
    extract("swiftshader.tar.br", folder);
    // Chromium aborts if it finds no font, and the bundled settings name fixed places.
    Path fonts = folder.resolve("fonts");
    extract("fonts.tar.br", fonts);
    Files.writeString(
        fonts.resolve("fonts.conf"),
        "<fontconfig><dir>"
            + fonts
            + "</dir><cachedir prefix=\"xdg\">fontconfig</cachedir></fontconfig>");
    return new Installation(
        executable,
        Map.of(
            "LD_LIBRARY_PATH",
            folder.resolve("lib").toString(),
            "FONTCONFIG_PATH",
            fonts.toString()),
        false);
  }

  private static void extract(String archive, Path folder) throws IOException {
    try (TarArchiveInputStream tar = new TarArchiveInputStream(open(archive))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (entry.isFile()) {
          Path file = entry.resolveIn(folder);
          Files.createDirectories(file.getParent());
          Files.copy(tar, file, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }

  private static InputStream open(String name) throws IOException {
    return new BrotliInputStream(
        requireNonNull(
            Bundle.class.getResourceAsStream("/chromium/" + name),
            "Chromium is not in the jar: build with -Pdeploy"));
  }
}
