package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.Correction;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Explains a mistake that several links share, so that it is reported once. */
public final class SharedCauses {
  private final List<Map.Entry<Correction, Occurrence.Cause>> causes = new ArrayList<>();

  SharedCauses(LlmsFile file) {
    for (Correction correction : file.around().correctionsThatWork()) {
      Map.Entry<HttpUrl, LinkVerdict.Ok> example = correction.tried().entrySet().iterator().next();
      String message =
          Message.of(
                  "{} With that corrected, {} tried worked: {} for {}.",
                  cause(correction.mistake(), file.document().url()),
                  Message.of(
                      correction.tried().size() == 1
                          ? "the link"
                          : "the " + correction.tried().size() + " links"),
                  example.getValue().url(),
                  example.getKey())
              .toString();
      causes.add(
          Map.entry(
              correction,
              new Occurrence.Cause(
                  Texts.id(correction.mistake()), message, remedy(correction.mistake()))));
    }
  }

  /** Adds the shared cause to a link's occurrence, and its corrected address if that was tried. */
  void explain(Link link, Occurrence found) {
    for (Map.Entry<Correction, Occurrence.Cause> shared : causes) {
      if (link.url() != null && shared.getKey().links().contains(link.url())) {
        LinkVerdict.Ok worked = shared.getKey().tried().get(link.url());
        found.because(shared.getValue()).suggest(worked == null ? null : worked.url());
      }
    }
  }

  public static Message cause(Correction.Mistake mistake, HttpUrl file) {
    return switch (mistake) {
      case BASE_PATH ->
          Message.of(
              "The base path {} is missing from the address.", Urls.at(file, ".").encodedPath());
      case BASE_PATH_TWICE ->
          Message.of("The address has the base path {} twice.", Urls.at(file, ".").encodedPath());
      case SUFFIX_MISSING -> Message.of("The address lacks the \".md\" of the file that it means.");
      case RELATIVE_TO_PAGE ->
          Message.of(
              "The link is relative to the HTML page, and the Markdown is in another directory.");
      case RELATIVE_TO_DIRECTORY ->
          Message.of("The link is written as if the HTML page's address ended in a slash.");
      case FOLDER_MISSING -> Message.of("The link lacks the folder that the pages are in.");
      case RELATIVE_TO_ROOT ->
          Message.of("The link is relative to the site's root, and not to its own page.");
      case ENDS_IN_HTML_MD ->
          Message.of("The address ends in \".md\", and the file's name in \".html.md\".");
      case ENDS_IN_INDEX_MD ->
          Message.of(
              "The address ends in \".md\", and the file is \"index.md\" in a directory of that"
                  + " name.");
      case EXTRA_SEGMENT ->
          Message.of("The path has a directory that the site does not have, such as a base path.");
      case SUFFIX_DOUBLED -> Message.of("The address has its file ending twice.");
      case TWINS_NOT_BUILT ->
          Message.of("The address ends in \".md\", but only the HTML page was published.");
      case OTHER_HOST ->
          Message.of("The address names a development host in place of {}.", file.host());
      case SUFFIX_AFTER_FRAGMENT ->
          Message.of("The \".md\" was put after the \"#\", where the server never sees it.");
    };
  }

  public static String remedy(Correction.Mistake mistake) {
    return switch (mistake) {
      case BASE_PATH ->
          "Put the base path in front of each address, or set the site's base URL where the file is"
              + " built.";
      case BASE_PATH_TWICE ->
          "The base path is probably set twice where the site is built: in its URL, and by itself."
              + " Keep one.";
      case SUFFIX_MISSING -> "Add \".md\" to the links when the Markdown is exported.";
      case RELATIVE_TO_PAGE -> "Make the links absolute when the Markdown is exported.";
      case FOLDER_MISSING -> "Put that folder in front of each link's path.";
      case RELATIVE_TO_ROOT, RELATIVE_TO_DIRECTORY ->
          "Write each link as a whole path that starts with a slash.";
      case ENDS_IN_HTML_MD, ENDS_IN_INDEX_MD ->
          "Give the links the ending under which the Markdown files are published.";
      case EXTRA_SEGMENT ->
          "Take that directory out of each address. If a folder was checked and will be served"
              + " under it, add it to --url instead.";
      case SUFFIX_DOUBLED -> "Add the ending only where the address does not have one.";
      case TWINS_NOT_BUILT ->
          "Build and publish the Markdown files, or link to the pages without \".md\".";
      case OTHER_HOST -> "Build the file with the site's public URL.";
      case SUFFIX_AFTER_FRAGMENT -> "Add the suffix to the path, before the \"#\".";
    };
  }
}
