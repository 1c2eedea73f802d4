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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/** Turns an llms.txt's bytes into text, the way their author most likely meant them. */
public final class Decoder {
  public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  private static final int SNIFFED = 1024;
  private static final List<Charset> WITH_BOM =
      List.of(UTF_8, Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

  private Decoder() {}

  /**
   * The text, or null if the bytes are binary.
   *
   * @param declared the header's charset, believed only where the bytes are not UTF-8
   * @param cut whether reading stopped early, perhaps inside a character
   */
  public static @Nullable Source decode(byte[] bytes, @Nullable Charset declared, boolean cut) {
    Source source = read(bytes, declared, cut);
    return isBinary(source.text()) ? null : source;
  }

  private static Source read(byte[] bytes, @Nullable Charset declared, boolean cut) {
    for (Charset charset : WITH_BOM) {
      byte[] bom = "\uFEFF".getBytes(charset);
      if (bytes.length >= bom.length && Arrays.equals(bytes, 0, bom.length, bom, 0, bom.length)) {
        return charset.equals(UTF_8)
            ? utf8(bytes, bom.length, cut)
            : new Source(
                new String(bytes, bom.length, bytes.length - bom.length, charset),
                charset,
                true,
                List.of());
      }
    }
    // UTF-16 without a BOM shows in its first two characters, which in Markdown are ASCII.
    if (bytes.length >= 4
        && (bytes[0] == 0) != (bytes[1] == 0)
        && (bytes[0] == 0) == (bytes[2] == 0)
        && (bytes[1] == 0) == (bytes[3] == 0)) {
      Charset charset = bytes[0] == 0 ? UTF_16BE : UTF_16LE;
      return new Source(new String(bytes, charset), charset, false, List.of());
    }
    Source source = utf8(bytes, 0, cut);
    if (source.invalid().isEmpty()
        || declared == null
        || declared.equals(US_ASCII)
        || declared.name().startsWith("UTF-")) {
      return source;
    }
    Charset charset = declared.equals(ISO_8859_1) ? WINDOWS_1252 : declared;
    return new Source(new String(bytes, charset), charset, false, List.of());
  }

  private static Source utf8(byte[] bytes, int from, boolean cut) {
    String quick = new String(bytes, from, bytes.length - from, UTF_8);
    if (quick.indexOf('\uFFFD') < 0) {
      return new Source(quick, UTF_8, from > 0, List.of());
    }
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes, from, bytes.length - from);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    List<Span> invalid = new ArrayList<>();
    int nextLine = 0;
    while (decoder.decode(in, out, !cut).isError()) {
      if (in.position() >= nextLine && invalid.size() < Limits.MARKDOWN_PARTS / 10) {
        invalid.add(new Span(out.position(), out.position() + 1));
        nextLine = in.position();
        while (nextLine < bytes.length && bytes[nextLine] != '\n') {
          nextLine++;
        }
      }
      out.put(new String(new byte[] {in.get()}, WINDOWS_1252));
    }
    return new Source(out.flip().toString(), UTF_8, from > 0, invalid);
  }

  /** One stray control character does not make a text binary; a picture or an archive has many. */
  public static boolean isBinary(String text) {
    String head = Texts.head(text, SNIFFED);
    long controls = head.chars().filter(c -> c < ' ' && "\t\n\r\f\033".indexOf(c) < 0).count();
    return head.startsWith("%PDF-") || (controls > 1 && controls * 25 > head.length());
  }
}
