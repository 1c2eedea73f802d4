package llmstxt.validator.internal.mcp;

import java.util.function.UnaryOperator;
import llmstxt.validator.Options;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Starter;

/** The files that a server on the owner's own machine may read. */
public interface WorkingFolder {
  /**
   * A report, and where its places are.
   *
   * @param name the path of the llms.txt
   * @param names gives the path of any address that has one
   */
  record Checked(Report report, String name, UnaryOperator<String> names) {}

  /** {@code url} is where the folder or the file will be served, or "". */
  Checked check(String path, String url, boolean isOffline, Options options);

  Starter starter(String path, String url, Options options);
}
