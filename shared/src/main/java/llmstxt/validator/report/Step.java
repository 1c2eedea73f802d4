package llmstxt.validator.report;

/** One piece of evidence: what was asked, and what came back. */
public record Step(String asked, String answer) {}
