package llmstxt.validator;

/** Which of a file's links are asked. */
public enum LinkMode {
  /** Up to 200, the same ones every time, spread over sections and hosts. */
  SAMPLE,
  /** As many as the time allows. */
  ALL,
  NONE
}
