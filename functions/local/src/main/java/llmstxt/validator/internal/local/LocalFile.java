package llmstxt.validator.internal.local;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/** Reads the files that a call names, and says what is wrong with one. */
final class LocalFile {
  /** A host name, with a port or a path; or a lone name whose ending is no file's. */
  private static final Pattern SITE =
      Pattern.compile(
          "(?i)\\s*(?:[a-z]+://.*|(?:localhost|\\[[0-9a-f:]+\\]|[^./\\\\\\s]++(?:\\.[^./\\\\\\s:]++)++(?<!\\.txt|\\.md|\\.markdown|\\.html))(?::\\d+)?(?:[/?#].*)?|[\\w-]+:\\d+(?:/.*)?)\\s*");

  private LocalFile() {}

  /** Whether an argument names a site. A file that exists always wins. */
  static boolean isSite(String input) {
    return SITE.matcher(input).matches() && !new File(input).isFile();
  }

  static byte[] read(String input, InputStream standardInput, @Nullable Charset encoding) {
    try (InputStream in =
        input.equals("-") ? standardInput : Files.newInputStream(Path.of(input))) {
      byte[] bytes = in.readNBytes(Limits.DRAFT_BYTES + 1);
      if (bytes.length > Limits.DRAFT_BYTES) {
        throw unusable(
            input, "is over the limit of " + (Limits.DRAFT_BYTES >> 20) + " MB for a draft");
      }
      if (Decoder.decode(bytes, null, encoding, false) == null) {
        throw unusable(
            input, "is a binary file, or UTF-16 without a byte-order mark (see --encoding)");
      }
      return bytes;
    } catch (NoSuchFileException | InvalidPathException e) {
      throw unusable(
          input,
          "does not exist. If it is a build, make that first. For a site, start with https://");
    } catch (IOException e) {
      throw unreadable(input, e);
    }
  }

  /**
   * A settings file, a list or a baseline. Editors on Windows save those as they do an llms.txt.
   */
  static String text(String file, int megabytes) {
    if (!new File(file).exists()) {
      throw unusable(file, "does not exist");
    }
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      byte[] bytes = in.readNBytes((megabytes << 20) + 1);
      if (bytes.length > megabytes << 20) {
        throw unusable(file, "is over the limit of " + megabytes + " MB");
      }
      Source source = Decoder.decode(bytes, null, false);
      if (source == null) {
        throw unusable(file, "is a binary file, not text");
      }
      return source.text();
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  static JsonNode toml(String file, int megabytes) {
    return tree(file, megabytes, new TomlMapper(), "TOML");
  }

  static JsonNode json(String file, int megabytes) {
    return tree(file, megabytes, Json.MAPPER, "JSON");
  }

  private static JsonNode tree(String file, int megabytes, ObjectMapper parser, String format) {
    try {
      return parser.readTree(text(file, megabytes));
    } catch (JsonProcessingException e) {
      throw unusable(
          file,
          "is not "
              + format
              + (e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr())
              + ": "
              + e.getOriginalMessage().replaceFirst(" \\(start marker.*", ""));
    }
  }

  static InvalidInputException unreadable(String input, IOException e) {
    return unusable(
        input, new File(input).isDirectory() ? "is a directory" : "cannot be read: " + cause(e));
  }

  /** The corrected text, in the Unicode encoding that the original has, or else in UTF-8. */
  static byte[] encode(String fixed, byte[] original) {
    return fixed.getBytes(Decoder.unicodeCharset(original));
  }

  static String cause(Exception e) {
    return e instanceof AccessDeniedException
        ? "permission denied"
        : e instanceof NoSuchFileException
            ? "its folder does not exist"
            : String.valueOf(e.getMessage());
  }

  static InvalidInputException unusable(String input, String why) {
    return new InvalidInputException(
        "file-unusable",
        (input.equals("-") ? "Standard input" : Texts.quote(input)) + " " + why + ".");
  }
}
