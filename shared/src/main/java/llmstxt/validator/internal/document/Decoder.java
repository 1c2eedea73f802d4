package llmstxt.validator.internal.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.document.Source.NamedBy;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Turns an llms.txt's bytes into text. They are UTF-8 unless a byte-order mark, the file's owner or
 * its server names another encoding. None is ever guessed.
 */
public final class Decoder {
  private static final int SNIFFED = 1024;
  private static final List<Charset> WITH_BOM =
      List.of(UTF_8, Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

  /** Java reads the bytes that an ISO 8859 encoding leaves unassigned as these controls. */
  private static final Pattern UNASSIGNED = Pattern.compile("[\\u0080-\\u009F]");

  private Decoder() {}

  /**
   * The text, or null if the bytes are binary.
   *
   * @param declared the header's charset, used only where the bytes are not Unicode
   * @param cut whether reading stopped early, perhaps inside a character
   */
  public static @Nullable Source decode(byte[] bytes, @Nullable Charset declared, boolean cut) {
    Source unicode = read(bytes, unicodeCharset(bytes), NamedBy.FILE, cut);
    boolean isText = !isBinary(unicode.text());
    if (declared != null
        && markedCharset(bytes).isEmpty()
        && !declared.equals(US_ASCII)
        && (!isText || (!unicode.isCertain() && !declared.name().startsWith("UTF-")))) {
      // On the web, ISO-8859-1 is a name for Windows-1252 (WHATWG Encoding, section 4.2).
      Charset charset = declared.equals(ISO_8859_1) ? Charset.forName("windows-1252") : declared;
      String text = new String(bytes, charset);
      if (!isBinary(text)) {
        return new Source(text, charset, NamedBy.SERVER, false, "");
      }
    }
    return isText ? unicode : null;
  }

  /**
   * The same, for a file whose owner may have named its encoding.
   *
   * @param named used only where the bytes are not Unicode, and then in place of {@code declared}
   * @throws InvalidInputException if they are not valid in that encoding either
   */
  public static @Nullable Source decode(
      byte[] bytes, @Nullable Charset declared, @Nullable Charset named, boolean cut) {
    if (named == null) {
      return decode(bytes, declared, cut);
    }
    Source unicode = decode(bytes, null, cut);
    if (unicode != null && (unicode.isCertain() || !unicode.charset().equals(UTF_8))) {
      return unicode;
    }
    Source source = read(bytes, named, NamedBy.OWNER, cut);
    boolean isText = !isBinary(source.text());
    if (unicode == null && !isText) {
      return null;
    }
    if (unicode != null && isMostlyUtf8(unicode)) {
      throw wrongEncoding(
          "The file is mostly UTF-8, which reading it as {} would garble. Retype the characters"
              + " that are not, starting on line {}.",
          named,
          unicode.line(unicode.invalid().get(0).start()));
    }
    int fault = isText ? firstFault(source, bytes) : 0;
    if (fault >= 0) {
      throw wrongEncoding(
          "The file is not in {}: line {} has bytes that are not valid in that encoding.",
          named,
          source.line(fault));
    }
    return source;
  }

  private static InvalidInputException wrongEncoding(String template, Charset named, int line) {
    return new InvalidInputException(
        "encoding-wrong", Message.of(template, named.name(), line).toString());
  }

  private static boolean isMostlyUtf8(Source source) {
    long beyondAscii = source.text().chars().filter(c -> c > 0x7F).count();
    return source.text().chars().filter(c -> c == '\uFFFD').count() * 2 < beyondAscii;
  }

  /** The first offset that shows the bytes were read in the wrong encoding, or -1. */
  private static int firstFault(Source source, byte[] bytes) {
    if (!source.isCertain()) {
      return source.invalid().get(0).start();
    }
    // Nearly any bytes are valid UTF-16, but in the wrong encoding their line breaks are lost.
    if (source.lineCount() == 1
        && IntStream.range(0, bytes.length).anyMatch(i -> bytes[i] == '\n')) {
      return 0;
    }
    Matcher unassigned = UNASSIGNED.matcher(source.text());
    return unassigned.find() ? unassigned.start() : -1;
  }

  /** The encoding that the bytes' byte-order mark names, or else UTF-8. */
  public static Charset unicodeCharset(byte[] bytes) {
    return markedCharset(bytes).orElse(UTF_8);
  }

  private static Optional<Charset> markedCharset(byte[] bytes) {
    return WITH_BOM.stream()
        .filter(
            charset -> {
              byte[] bom = bom(charset);
              return bytes.length >= bom.length
                  && Arrays.equals(bytes, 0, bom.length, bom, 0, bom.length);
            })
        .findFirst();
  }

  private static byte[] bom(Charset charset) {
    return "\uFEFF".getBytes(charset);
  }

  /** Each byte that is not valid becomes one U+FFFD. */
  private static Source read(byte[] bytes, Charset charset, NamedBy namedBy, boolean cut) {
    int from = markedCharset(bytes).map(marked -> bom(marked).length).orElse(0);
    String quick = new String(bytes, from, bytes.length - from, charset);
    if (quick.indexOf('\uFFFD') < 0) {
      return new Source(quick, charset, namedBy, from > 0, "");
    }
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes, from, bytes.length - from);
    CharBuffer out =
        CharBuffer.allocate((int) Math.ceil(Math.max(1, decoder.maxCharsPerByte())) * bytes.length);
    StringBuilder raw = new StringBuilder();
    for (CoderResult result = decoder.decode(in, out, !cut);
        result.isError();
        result = decoder.decode(in, out, !cut)) {
      raw.append(out.array(), raw.length(), out.position() - raw.length());
      for (int i = 0; i < result.length(); i++) {
        raw.append((char) Byte.toUnsignedInt(in.get()));
        out.put('\uFFFD');
      }
    }
    return new Source(out.flip().toString(), charset, namedBy, from > 0, raw.toString());
  }

  /** One stray control character does not make a text binary; a picture or an archive has many. */
  public static boolean isBinary(String text) {
    String head = Texts.head(text, SNIFFED);
    long controls = head.chars().filter(c -> c < ' ' && "\t\n\r\f\033".indexOf(c) < 0).count();
    return head.startsWith("%PDF-") || (controls > 1 && controls * 25 > head.length());
  }
}
