package llmstxt.validator.internal.layers.skills;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a skill's archive in memory, under a cap. */
final class SkillArchive {
  private static final String SKILL_FILE = "SKILL.md";
  private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[A-Za-z]:");

  private byte @Nullable [] skillFile;
  private @Nullable String unsafe;
  private boolean isCut;

  private SkillArchive() {}

  /** The SKILL.md at the archive's root. */
  static Outcome<byte[]> skillFile(byte[] bytes, HttpUrl url) {
    SkillArchive archive = new SkillArchive();
    Message fault = null;
    try {
      if (bytes.length > 1 && bytes[0] == 'P' && bytes[1] == 'K') {
        archive.readZip(bytes);
      } else {
        archive.readTar(bytes);
      }
    } catch (IOException | RuntimeException e) {
      fault = Message.of("is neither a .tar.gz nor a .zip that can be unpacked");
    }
    if (archive.unsafe != null) {
      fault = Message.of("holds {}, which leads outside the skill's folder", archive.unsafe);
    } else if (archive.isCut) {
      return Outcome.unknown(
          Obstacle.of(Reason.TOO_LARGE, url, "unpacks to more than this checker reads"));
    }
    return fault == null && archive.skillFile != null
        ? Outcome.yes(archive.skillFile)
        : Outcome.no(
            Obstacle.of(
                Reason.SKILL_INVALID,
                url,
                requireNonNullElse(fault, Message.of("has no SKILL.md at its root"))));
  }

  private void readTar(byte[] bytes) throws IOException {
    byte[] unpacked;
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
      unpacked = in.readNBytes(Limits.UNPACKED_BYTES);
      isCut = in.read() >= 0;
    }
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(new ByteArrayInputStream(unpacked))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        // A hard link's target starts at the root, and a symbolic link's at its own folder.
        note(
            entry.getName(),
            entry.isLink()
                ? entry.getLinkName()
                : entry.isSymbolicLink() ? beside(entry.getName(), entry.getLinkName()) : "");
        if (isSkillFile(entry.getName()) && skillFile == null) {
          skillFile = tar.readNBytes(Limits.GLIMPSE_BYTES);
        }
      }
    }
  }

  /** Only SKILL.md and the targets of links are unpacked. */
  private void readZip(byte[] bytes) throws IOException {
    try (org.apache.commons.compress.archivers.zip.ZipFile zip =
        org.apache.commons.compress.archivers.zip.ZipFile.builder().setByteArray(bytes).get()) {
      for (org.apache.commons.compress.archivers.zip.ZipArchiveEntry entry :
          Collections.list(zip.getEntries())) {
        note(entry.getName(), "");
        if (entry.isUnixSymlink() || (isSkillFile(entry.getName()) && skillFile == null)) {
          if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
            throw new IOException("Few clients know this compression");
          }
          try (InputStream in = zip.getInputStream(entry)) {
            if (entry.isUnixSymlink()) {
              note(
                  entry.getName(),
                  beside(entry.getName(), new String(in.readNBytes(Limits.URL_LENGTH), UTF_8)));
            } else {
              skillFile = in.readNBytes(Limits.GLIMPSE_BYTES);
            }
          }
        }
      }
    }
  }

  private static boolean isSkillFile(String name) {
    return name.equals(SKILL_FILE) || name.equals("./" + SKILL_FILE);
  }

  private static String beside(String link, String target) {
    return ABSOLUTE.matcher(target).lookingAt()
        ? target
        : link.substring(0, link.lastIndexOf('/') + 1) + target;
  }

  private void note(String name, String linkTarget) {
    if (ABSOLUTE.matcher(name).lookingAt()
        || List.of(name.split("[/\\\\]", -1)).contains("..")
        || leadsOutside(linkTarget)) {
      unsafe = name;
    }
  }

  private static boolean leadsOutside(String path) {
    int depth = 0;
    for (String part : path.split("[/\\\\]", -1)) {
      depth += part.equals("..") ? -1 : part.isEmpty() || part.equals(".") ? 0 : 1;
      if (depth < 0) {
        return true;
      }
    }
    return ABSOLUTE.matcher(path).lookingAt();
  }
}
