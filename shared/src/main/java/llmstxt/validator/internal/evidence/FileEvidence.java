package llmstxt.validator.internal.evidence;

/** An llms.txt, or the reason that there is none to read. */
public interface FileEvidence {}
