package llmstxt.validator.internal.local;

import java.util.function.UnaryOperator;
import llmstxt.validator.report.Report;

/**
 * One input's report.
 *
 * @param name what its findings are placed in: a path or a URL
 * @param names gives the same for a nested index, by its address
 */
record CheckedInput(Report report, String name, UnaryOperator<String> names) {
  CheckedInput(Report report, String name) {
    this(report, name, address -> address);
  }
}
