package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import org.jspecify.annotations.Nullable;

/** One rule for each reason that there is no file to read, since each has its own remedy. */
final class NotReadable extends Rule<LlmsTxtEvidence> {
  static final List<Rule<LlmsTxtEvidence>> ALL =
      Stream.of(Obstacle.Cause.values()).<Rule<LlmsTxtEvidence>>map(NotReadable::new).toList();

  private final Obstacle.Cause cause;

  private NotReadable(Obstacle.Cause cause) {
    super(about(cause));
    this.cause = cause;
  }

  private static About about(Obstacle.Cause cause) {
    return switch (cause) {
      case NOT_FOUND ->
          About.spec(
              "file-missing",
              Severity.ERROR,
              "There is no llms.txt",
              "Agents look for /llms.txt to learn what a site offers and which pages to read.",
              "Publish a Markdown file at /llms.txt with a title, a one-line summary and lists of"
                  + " links.");
      case PAGE_INSTEAD ->
          About.spec(
              "file-is-page",
              Severity.ERROR,
              "A web page answers in place of the llms.txt",
              "The address looks fine in a browser, but an agent gets HTML with no list of pages."
                  + " Usually the site sends one page for every unknown path.",
              "Put llms.txt among the site's static files, and exempt it from the catch-all route"
                  + " or rewrite.");
      case NOT_TEXT ->
          About.spec(
              "file-not-text",
              Severity.ERROR,
              "The llms.txt is not a text file",
              "An agent expects Markdown here, and can make nothing of other formats.",
              "Save the file as plain UTF-8 text, and serve it as it is.");
      case BLOCKED ->
          About.advice(
              "file-blocked",
              Severity.WARNING,
              "The site refused the request",
              "The file may well exist, but agents that are refused in the same way cannot"
                  + " read it.",
              "Exempt /llms.txt from bot protection and rate limits. A storage bucket may also"
                  + " answer 403 for a file that is missing.");
      case LOGIN ->
          About.advice(
              "file-behind-login",
              Severity.WARNING,
              "The llms.txt is behind a login",
              "Crawlers and most agents have no account.",
              "Make /llms.txt public, for example by leaving it out of the authentication"
                  + " middleware.");
      case TIMED_OUT ->
          About.advice(
              "file-timed-out",
              Severity.WARNING,
              "The llms.txt did not arrive in time",
              "Agents wait only a few seconds.",
              "Check again. If it stays slow, serve the file from a cache or as a static file,"
                  + " rather than building it for each request.");
      case SERVER_ERROR ->
          About.advice(
              "file-server-error",
              Severity.WARNING,
              "The server failed",
              "While the server fails, nobody can tell whether there is a file.",
              "Check again. If the error stays, look in the server's log for this request.");
      case BAD_REDIRECT ->
          About.advice(
              "file-bad-redirect",
              Severity.WARNING,
              "A redirect leads nowhere",
              "An agent gives up at a redirect that loops or leaves the public internet.",
              "Exempt /llms.txt from the redirect, such as a rule about trailing slashes or"
                  + " languages, or point it at the file's public address.");
      case UNREACHABLE ->
          About.advice(
              "file-unreachable",
              Severity.WARNING,
              "The site could not be reached",
              "Without a connection, nothing can be said about the file.",
              "Check the spelling of the address, then the site's DNS records and TLS"
                  + " certificate.");
    };
  }

  @Override
  public void check(LlmsTxtEvidence evidence, Findings findings) {
    Obstacle why =
        evidence
            .file()
            .<@Nullable Obstacle>match(file -> null, absent -> absent, unknown -> unknown);
    if (why != null && why.cause() == cause) {
      findings.add("{}", why.sentence()).at(why.url());
    }
  }
}
