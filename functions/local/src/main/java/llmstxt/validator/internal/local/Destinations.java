package llmstxt.validator.internal.local;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;

/** The files that one call writes. None may take the place of an input, or of another. */
final class Destinations {
  private static final Pattern MAIN_FILE = Pattern.compile("llms(-full)?\\.txt", CASE_INSENSITIVE);

  /** What shows, in each format, that a file is an earlier report or baseline. */
  private static final Pattern OURS =
      Pattern.compile(
          "llms\\.txt report|: (Score \\d+/100|No score: )|\"rulesVersion\"|\"columnKind\""
              + "|\"faults\": \\[|\\A\\W*(file\\W+line|site\\W+score)\\b");

  private final List<String> inputs;
  private final List<String> read = new ArrayList<>();
  private final List<Destination> written = new ArrayList<>();

  /** {@code inputs} are what is checked: sites, folders and files. */
  Destinations(List<String> inputs) {
    this.inputs = inputs;
  }

  /** Notes a further file that the call reads, such as its settings. */
  void protect(String file) {
    read.add(file);
    written.forEach(destination -> refuseIfAmong(List.of(file), destination));
  }

  /** For an llms.txt, which may well replace the one that was checked, but no page beside it. */
  Destination forFile(String name) {
    Destination destination = open(name);
    if (!Urls.isLlmsFileName(new File(name).getName()) && !destination.oldText().isBlank()) {
      refuseIfInFolder(destination, "--write");
    }
    return destination;
  }

  private Destination open(String name) {
    Destination destination = new Destination(name);
    refuseIfAmong(read, destination);
    if (!destination.isStream()
        && written.stream().anyMatch(other -> Destination.isSame(other.name(), name))) {
      throw LocalFile.unusable(name, "is named for two outputs");
    }
    written.add(destination);
    return destination;
  }

  /** For a report or a baseline, which must replace nothing of the site's. */
  Destination forReport(String name, String flag) {
    Destination destination = open(name);
    refuseIfAmong(inputs, destination);
    List<String> names =
        List.of(new File(name).getName(), String.valueOf(destination.file().getFileName()));
    boolean holdsOtherText =
        !destination.oldText().isBlank() && !OURS.matcher(destination.oldText()).find();
    if (names.stream().anyMatch(MAIN_FILE.asMatchPredicate())
        || (holdsOtherText && names.stream().anyMatch(Urls::isLlmsFileName))) {
      throw LocalFile.unusable(name, "is named like an llms.txt. Give " + flag + " another file");
    }
    if (holdsOtherText) {
      refuseIfInFolder(destination, flag);
    }
    return destination;
  }

  private void refuseIfInFolder(Destination destination, String flag) {
    if (inputs.stream().anyMatch(input -> isInside(destination, input))) {
      throw LocalFile.unusable(
          destination.name(),
          "is a part of the folder that is checked. Give " + flag + " another file");
    }
  }

  private static void refuseIfAmong(List<String> files, Destination destination) {
    if (!destination.isStream()
        && files.stream().anyMatch(file -> Destination.isSame(file, destination.name()))) {
      throw LocalFile.unusable(
          destination.name(), "is read by this call, and may not be replaced by an output");
    }
  }

  private static boolean isInside(Destination destination, String folder) {
    try {
      return new File(folder).isDirectory()
          && destination.file().startsWith(Destination.real(folder));
    } catch (IOException e) {
      throw LocalFile.unreadable(folder, e);
    }
  }
}
