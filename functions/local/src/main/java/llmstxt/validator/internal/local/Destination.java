package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * A file that the program will write. It is tested before the work starts, and afterwards is
 * written whole or left as it was. It keeps its permissions, and any symbolic link to it.
 */
final class Destination {
  private static final int LINKS_FOLLOWED = 40;

  /** Ctrl-C takes it for good, so it waits for a write that is under way, and no other starts. */
  private static final Semaphore WRITING = new Semaphore(1);

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(WRITING::acquireUninterruptibly));
  }

  private final String name;
  private final Path file;
  private final boolean isStream;
  private final byte @Nullable [] before;

  /**
   * @throws InvalidInputException if it cannot be written
   */
  Destination(String name) {
    this.name = name;
    try {
      Path named = Path.of(name).toAbsolutePath().normalize();
      if (Files.isDirectory(named)) {
        throw LocalFile.unusable(name, "is a directory");
      }
      isStream =
          named.toString().matches("/dev/std(out|err)|/(dev|proc/self)/fd/.*")
              || (Files.exists(named) && !Files.isRegularFile(named));
      file = isStream ? named : real(name);
      before = isStream ? null : read();
      Path folder = file.resolveSibling(".");
      if (!isStream && !Files.isDirectory(folder)) {
        throw new NoSuchFileException(name);
      }
      if ((Files.exists(file) && !Files.isWritable(file))
          || (!isStream && !Files.isWritable(folder))) {
        throw new AccessDeniedException(name);
      }
    } catch (IOException | InvalidPathException e) {
      throw LocalFile.unusable(name, "cannot be written: " + LocalFile.cause(e));
    }
  }

  /** The path without symbolic links, also for a file that is not there yet. */
  static Path real(String name) throws IOException {
    Path path = Path.of(name).toAbsolutePath();
    for (int i = 0; i < LINKS_FOLLOWED && Files.isSymbolicLink(path); i++) {
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path.toFile().getCanonicalFile().toPath();
  }

  /** Whether two names mean one file, which need not exist. */
  static boolean isSame(String one, String other) {
    try {
      return Files.isSameFile(real(one), real(other));
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  String name() {
    return name;
  }

  /** What to say once it holds this new thing. */
  String nowHolds(String thing) {
    return name
        + " holds "
        + thing
        + (oldText().isBlank() ? "." : ", in place of its earlier text.");
  }

  /** Where it really is. */
  Path file() {
    return file;
  }

  /** Whether it is a device or a pipe, which holds nothing that could be lost. */
  boolean isStream() {
    return isStream;
  }

  /** What it held when it was tested, in ASCII at least. */
  String oldText() {
    return before == null ? "" : new String(before, UTF_8);
  }

  private byte @Nullable [] read() throws IOException {
    return Files.exists(file) ? Files.readAllBytes(file) : null;
  }

  void write(String text) {
    write(text.getBytes(UTF_8));
  }

  void write(byte[] bytes) {
    try {
      if (isStream) {
        Files.write(file, bytes, StandardOpenOption.APPEND);
      } else {
        replace(bytes);
      }
    } catch (IOException e) {
      throw LocalFile.unusable(name, "cannot be written, and is unchanged: " + LocalFile.cause(e));
    }
  }

  private void replace(byte[] bytes) throws IOException {
    Path temporary = file.resolveSibling(".llms-txt-validator-" + UUID.randomUUID());
    WRITING.acquireUninterruptibly();
    try {
      if (Files.exists(file)) {
        Files.copy(file, temporary, StandardCopyOption.COPY_ATTRIBUTES);
      }
      Files.write(
          temporary,
          bytes,
          StandardOpenOption.CREATE,
          StandardOpenOption.TRUNCATE_EXISTING,
          StandardOpenOption.SYNC);
      if (!Arrays.equals(before, read())) {
        throw LocalFile.unusable(
            name, "was changed by another program meanwhile, and is left as it is. Run this again");
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      try {
        Files.deleteIfExists(temporary);
      } finally {
        WRITING.release();
      }
    }
  }
}
