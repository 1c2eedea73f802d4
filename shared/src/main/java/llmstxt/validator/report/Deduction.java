package llmstxt.validator.report;

/** The points that one rule cost. */
public record Deduction(String rule, int points) {}
