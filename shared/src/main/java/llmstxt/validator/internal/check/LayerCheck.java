package llmstxt.validator.internal.check;

import java.util.List;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;

/**
 * One layer: how it is asked for, and how what came back is judged. Gathering may use the network
 * and reads no rule. Judging is a pure function of the evidence.
 */
public interface LayerCheck<E extends LayerEvidence> {
  /** The remedy for what a folder cannot show. */
  String SERVE_IT = "Check the deployed site, or a preview server with --map.";

  /**
   * How a layer is presented.
   *
   * @param name its protocol's name
   * @param audience whom it serves, as the page says it
   * @param specification a sentence in Markdown that links to its specification
   */
  record Profile(Layer layer, String name, String audience, String specification) {}

  Profile profile();

  /**
   * Whether a site may do without it. If such a layer is absent, the report only mentions it
   * briefly.
   */
  default boolean isOptional() {
    return false;
  }

  Class<E> evidenceType();

  List<? extends Rule<?>> rules();

  /** Ends by the fetcher's deadline. Whatever the site does, the result is evidence. */
  E gather(CheckContext context);

  LayerResult judge(E evidence, View view);
}
